//! Goes through a text once, and finds every link and game ID in it.

use super::cursor::{Cursor, LINE_END};
use super::found::Found;
use super::{board_link, hexadecimal, own_link, tatham};
use crate::board::LineFault;
use crate::formats::{Content, FileError, Format};

/// More links than a mail thread would hold. It bounds the work, since a short one can be a large board.
const MAX_LINKS: usize = 32;

/// Another program's link that fails within fewer characters may be some other notation, or some other site's.
const MIN_TELLING_LENGTH: usize = 16;

/// What a text holds beside any position that is drawn in it.
#[derive(Default)]
pub struct Links {
    /// The first whole link, and its line.
    pub found: Option<(Found, usize)>,
    /// Why the text cannot be read: a damaged link, or a second one.
    pub fault: Option<FileError>,
    /// Why something that might have been a link was none. It matters only if nothing else is found.
    pub near_miss: Option<FileError>,
}

impl Links {
    /// Searches unescaped text. Rows of digits may spell a hexadecimal board, so such boards are sought only on request.
    pub fn search(text: &[u8], seeks_hexadecimal: bool) -> Self {
        let mut scanner = Scanner::new(text, seeks_hexadecimal);
        let mut links = Self::default();
        let (mut whole, mut damaged) = (Vec::new(), Vec::new());
        while let Some(Link { result, spelling, is_own }) = scanner.next_link() {
            let line = scanner.line;
            match (result, &links.found) {
                (Err(error), _)
                    if !is_own && (spelling.len() < MIN_TELLING_LENGTH || error == FileError::NoLayout) =>
                {
                    links.near_miss.get_or_insert(error);
                }
                _ if whole.len() + damaged.len() == MAX_LINKS => {
                    links.fault.get_or_insert(LineFault::SECOND_BOARD.at(line).into());
                    break;
                }
                (Err(error), _) => damaged.push((spelling, error)),
                (Ok(found), first) => {
                    if first.as_ref().is_some_and(|(first, _)| !first.is_same(&found)) {
                        links.fault.get_or_insert(LineFault::SECOND_BOARD.at(line).into());
                    }
                    links.found.get_or_insert((found, line));
                    whole.push(spelling);
                }
            }
        }
        // The words of a link often show its address cut short, beside the whole one.
        let lost = damaged.into_iter().find(|(cut, _)| !whole.iter().any(|link| link.starts_with(cut)));
        links.fault = lost.map(|(_, error)| error).or(links.fault);
        links
    }
}

struct Link<'a> {
    result: Result<Found, FileError>,
    /// All of a whole link, or a damaged one up to its first gap.
    spelling: &'a [u8],
    is_own: bool,
}

/// Tries each reader at the start of each word. Places are counts of bytes from the start of the text.
struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    /// The number of the line on which the latest link starts.
    line: usize,
    first_word: usize,
    link_end: usize,
    /// A reader that read far and found nothing is not tried again within that text, which keeps the search linear.
    board_link_rests_until: usize,
    hexadecimal_rests_until: usize,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a [u8], seeks_hexadecimal: bool) -> Self {
        let mut first_word = Cursor(text);
        first_word.skip_gap();
        Self {
            text,
            at: 0,
            line: 1,
            first_word: text.len() - first_word.0.len(),
            link_end: 0,
            board_link_rests_until: 0,
            hexadecimal_rests_until: if seeks_hexadecimal { 0 } else { usize::MAX },
        }
    }

    fn next_link(&mut self) -> Option<Link<'a>> {
        loop {
            let (at, &byte) = (self.at, self.text.get(self.at)?);
            self.at += 1;
            self.line += usize::from(byte == LINE_END);
            let starts_word =
                byte.is_ascii_alphanumeric() && (at == 0 || !self.text[at - 1].is_ascii_alphanumeric());
            if at >= self.link_end
                && (starts_word || byte == b'#')
                && let Some(link) = self.link_at(at)
            {
                self.link_end = at + link.spelling.len();
                return Some(link);
            }
        }
    }

    fn link_at(&mut self, at: usize) -> Option<Link<'a>> {
        let (text, is_first) = (self.text, at == self.first_word);
        let start = Cursor(&text[at..]);
        let place = |cursor: Cursor| text.len() - cursor.0.len();
        let link = |result: Result<Found, FileError>, end, is_own| {
            let spelling = if result.is_ok() { start.up_to(end) } else { unbroken(start.0) };
            Some(Link { result, spelling, is_own })
        };
        let foreign = |format, result: Result<Content, FileError>, end| {
            link(result.map(|content| Found::File(format, content)), end, false)
        };

        let mut end = start;
        if (text[at] == b'#' || is_first)
            && let Some(result) = own_link::read(&mut end, is_first)
        {
            return link(result, end, true);
        }
        end = start;
        if matches!(text[at], b'#' | b'0'..=b'9')
            && let Some(result) = tatham::read(&mut end, is_first)
        {
            return foreign(Format::Tatham, result, end);
        }
        end = start;
        if matches!(text[at], b'b' | b'B' | b'm' | b'M') && at >= self.board_link_rests_until {
            if let Some(result) = board_link::read(&mut end) {
                return foreign(Format::Link, result, end);
            }
            self.board_link_rests_until = place(end);
        }
        end = start;
        if text[at].is_ascii_hexdigit() && at >= self.hexadecimal_rests_until {
            if let Some(board) = hexadecimal::read(&mut end) {
                return foreign(Format::Mbf, Ok(board), end);
            }
            self.hexadecimal_rests_until = place(end);
        }
        None
    }
}

/// The link at the start of the text, up to its first gap and without the marks that follow it.
fn unbroken(text: &[u8]) -> &[u8] {
    let is_in_link = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_.=&,:".contains(byte);
    let link = &text[..1 + text[1..].iter().take_while(is_in_link).count()];
    &link[..link.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1)]
}
