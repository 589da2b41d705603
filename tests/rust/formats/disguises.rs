//! What happens to a link on its way to the player, and positions to send.

use minesweeper::board::{Position, Seen, Size};
use proptest::prelude::*;

pub fn any_position() -> impl Strategy<Value = Position> {
    let seen =
        prop_oneof![4 => Just(Seen::Covered), 1 => Just(Seen::Flag), 4 => (0..=8_u8).prop_map(Seen::Number)];
    (1..12_usize, 1..8_usize, 0..100_usize, prop::collection::vec(seen, 77)).prop_map(
        |(width, height, mines, seen)| {
            let size = Size::new(width, height).unwrap();
            let mut position = Position::covered(size, mines % (size.cells() + 1)).unwrap();
            (0..size.cells()).for_each(|cell| position.set(cell, seen[cell]));
            position
        },
    )
}

pub fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'-' | b'.' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

pub fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(line_break)
}

/// The link, unbroken, in the company that it keeps.
pub fn surrounded(link: &str) -> Vec<Vec<u8>> {
    let forms = [
        "@",
        "Try @.",
        "At 10:30 I lost 2:1 on this 9x9: @, can you do it in 20 s?",
        "(@)",
        "<@>",
        "“@”",
        "'@'!",
        "`@`",
        "**@**",
        "_@_",
        "||@||",
        "[this board](@)",
        "[@](@)",
        "<a href=\"@\">here</a>",
        "看这个：@。谢谢",
        "> Look\r\n> @\r\n> a bad one\r\n",
        "@\n10 mines\n",
        "[InternetShortcut]\r\nURL=@\r\n",
    ];
    let redirect = |link: &str| format!("https://example.com/url?q={}&sa=D", escaped(link));
    let mut texts: Vec<String> = forms.iter().map(|form| form.replace('@', link)).collect();
    texts.extend([
        escaped(link),
        redirect(link),
        redirect(&redirect(link)),
        link.replace('&', "&amp;"),
        link.replace('_', "\\_").replace('&', "\\&"),
        link.replace('=', "=3D"),
        wrapped(link, 7, "\u{200b}"),
        format!("[{}…]({link})", &link[..link.len() - 5]),
    ]);
    let marked = format!("\u{feff}Try {link}\r\n");
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    files.extend([
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"Voil\xe0\xa0\x93", link.as_bytes(), b"\x94"].concat(),
        marked.into_bytes(),
    ]);
    files
}

/// The link as mail clients wrap it at this width.
pub fn mailed(link: &str, width: usize) -> [String; 5] {
    [
        wrapped(link, width, "\n"),
        wrapped(link, width, "\r\n> > "),
        wrapped(link, width, " \n    "),
        wrapped(&escaped(link), width, "\n"),
        quoted_printable(link, width),
    ]
    .map(|link| format!("Look:\n{link}\nThanks\n"))
}

pub fn quoted_printable(link: &str, width: usize) -> String {
    wrapped(link, width, "\n").replace('=', "=3D").replace('\n', "=\r\n")
}
