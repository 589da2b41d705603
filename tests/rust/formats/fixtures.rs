//! One short game, built byte by byte in every version of every replay format.

use crate::common::layout;
use minesweeper::board::Layout;
use minesweeper::game::Status;

/// Beginner, since the oldest MVF has no other sizes. No mirror or transpose maps it onto itself.
const BOARD: &str = ".*...... ........ ........ ........ ........ ........ .......* ********";

pub fn mines() -> Layout {
    layout(BOARD)
}

/// A mouse event: its number as in EVF and RMV, milliseconds, and pixels on cells of 16.
pub type Event = (u8, u32, i32, i32);

/// Opens the middle, flags the top mine, chords beside it with both buttons, and opens the corner.
pub const EVENTS: [Event; 11] = [
    (2, 0, 72, 56),
    (3, 0, 72, 56),
    (1, 100, 69, 49),
    (4, 200, 24, 8),
    (5, 250, 24, 8),
    (2, 400, 40, 8),
    (4, 450, 40, 8),
    (5, 500, 40, 8),
    (3, 550, 40, 8),
    (6, 1500, 8, 24),
    (7, 1750, 8, 24),
];
pub const RESULT: (Status, u64, [usize; 3]) = (Status::Won, 1750, [1, 1, 2]);

/// The lowest `count` bytes, high byte first.
pub fn be(count: usize, number: impl TryInto<i64>) -> Vec<u8> {
    number.try_into().ok().unwrap().to_be_bytes()[8 - count..].to_vec()
}

fn places(place: impl Fn(u8, u8) -> [u8; 2]) -> Vec<u8> {
    mines().mine_cells().flat_map(|cell| place(cell as u8 % 8, cell as u8 / 8)).collect()
}

pub fn mbf() -> Vec<u8> {
    [vec![8, 8, 0, 10], places(|x, y| [x, y])].concat()
}

/// `codes` stand for the events numbered 1 to 7.
pub fn avf(level: &[u8], marks: u8, codes: [u8; 7], footer: &[u8]) -> Vec<u8> {
    let mut file = [b"4abcd", level, &places(|x, y| [y + 1, x + 1]), b"7[9|", &[marks, 0]].concat();
    file.extend(b"[0|1.2.2020.10:00:00:0000|1.10:00:02:000B3T9,99]\x07\x07\x07\x07\x07");
    for (event, ms, x, y) in EVENTS {
        let (x, y, seconds) = (be(2, x), be(2, y), be(2, ms / 1000 + 1));
        let code = codes[usize::from(event) - 1];
        file.extend([code, x[0], seconds[1], x[1], (ms % 1000 / 10) as u8, y[0], seconds[0], y[1]]);
    }
    [&file[..], &[0; 8], b"cs=0123\r56789abcdef\r", footer, b"\rMinesweeper Arbiter 0.52.3. Copyright"]
        .concat()
}

pub const AVF_CODES: [u8; 7] = [1, 3, 5, 9, 17, 33, 65];

pub fn rmv(version: u8, mode: u8, pre_flags: &[u8]) -> Vec<u8> {
    let (left, top, scale) = if version == 1 { (12, 56, 1) } else { (0, 0, 2) };
    let mut events = if version == 1 { vec![0, 9, 9, 9, 9] } else { vec![] };
    for (event, ms, x, y) in &EVENTS[1..] {
        events.extend(match (version, event) {
            (2, 1) => vec![28, 100, 0xd2],
            _ => {
                [vec![*event], be(3, *ms), vec![0], be(2, x * scale + left), be(2, y * scale + top)].concat()
            }
        });
        events.extend([9, 0, 0, 18, 4, 3]);
    }
    events.extend([16, 0, 6, 214]);
    let mut sections = vec![
        b"Program".to_vec(),
        b"\0\x02\x03Ann\x04nick".to_vec(),
        [vec![0; 4], mbf()].concat(),
        pre_flags.to_vec(),
        vec![0, 0, mode, 0, 3, 0, 32],
    ];
    match version {
        1 => sections.insert(0, b"\nSCORE:9#\n".to_vec()),
        _ => sections.push(b"\0\x01\x01a\x01b".to_vec()),
    }
    let lengths = sections.iter().flat_map(|section| be(2, section.len())).collect();
    let start = [&b"*rmv\0"[..], &[version], &vec![1; if version == 1 { 4 } else { 6 }]].concat();
    [start, lengths, be(4, events.len()), be(2, 2), sections.concat(), events, vec![7, 7]].concat()
}

/// Each event as the buttons that are then down, given the bits for left, right and middle.
fn snapshots(bits: [u64; 3]) -> impl Iterator<Item = (u64, u64, u64, u64)> {
    EVENTS.into_iter().scan(0, move |down, (event, ms, x, y)| {
        *down ^= if event == 1 { 0 } else { bits[usize::from(event) / 2 - 1] };
        Some((*down, ms.into(), x as u64, y as u64))
    })
}

/// `release` is byte 27, or 0 for the variant that has no signature.
pub fn mvf(release: u8) -> Vec<u8> {
    let is_097 = !matches!(release, b'6' | b'7');
    let mut file = vec![
        0;
        if release == 0 {
            7
        } else if is_097 {
            74
        } else {
            71
        }
    ];
    if release != 0 {
        (file[0], file[1], file[27]) = (0x11, 0x4d, release);
    }
    file.extend(vec![1; if is_097 { 22 } else { 12 }]);
    file.extend([&[0, 8, 8, 0, 10], &places(|x, y| [x + 1, y + 1])[..], b"\x05Ann  "].concat());
    file.extend([be(2, 56766), be(3, EVENTS.len())].concat());
    // The labels that this key gives to the stored bits.
    let labels = b"034078262034498780723436645075157893657361392324";
    let mut order: Vec<usize> = (0..if is_097 { 40 } else { 48 }).collect();
    order.sort_by_key(|&bit| labels[bit]);
    for (down, ms, x, y) in snapshots([4, 1, 2]) {
        let plain = match is_097 {
            true => down | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
            false => down | (y + 32) << 3 | (x + 32) << 14 | ms << 25,
        };
        let stored: u64 = order.iter().enumerate().map(|(place, bit)| (plain >> place & 1) << bit).sum();
        file.extend(&stored.to_le_bytes()[..order.len() / 8]);
    }
    file
}

/// Version 0.96 or older, which lacks the last release. `ending` follows the final time.
pub fn old_mvf(ending: &[u8]) -> Vec<u8> {
    let mut file = [mbf(), vec![0, 0]].concat();
    let mut snapshots: Vec<_> = snapshots([1, 4, 2]).collect();
    snapshots.last_mut().unwrap().0 = 2;
    for (down, ms, x, y) in snapshots {
        file.extend(
            [vec![(ms / 1000) as u8, (ms % 1000 / 10) as u8, down as u8], be(2, x), be(2, y), vec![0]]
                .concat(),
        );
    }
    [&file[..], &[0, 0, 1, 0, 0, 0, 0, 0], &[0, 1, 75], ending].concat()
}

/// Its cells are 32 pixels, and in version 4 it has every optional part.
pub fn evf(version: u8, mode: u8, events: &[Event]) -> Vec<u8> {
    let mut file = vec![version, 0x88];
    file.extend((version >= 3).then_some(0x80));
    file.extend([8, 8, 0, 10, 32, 0, mode, 0, 3]);
    if version < 4 {
        file.extend(b"\0\0\0Program\0Ann\0race\0tag\x001\x002\0country\0");
        file.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
        file.extend(mines().bitmap());
        for &(event, ms, x, y) in events {
            file.extend([vec![event], be(3, ms), be(2, 2 * x), be(2, 2 * y)].concat());
        }
        return [file, if version == 1 { vec![255] } else { vec![0; 33] }].concat();
    }
    file.extend(
        [&b"\0\0\0\0XX"[..], &[0; 16], b"Program\0converter\0gbk\0Ann\0race\0tag\0\0\x02id"].concat(),
    );
    file.extend([&mines().bitmap()[..], b"\0\x02speed\0mood\0"].concat());
    let mut last = (0, 0, 0);
    for &(event, ms, x, y) in events {
        // Each of the four records that are skipped takes a millisecond of the gap.
        let gap = ms - last.0;
        if gap > 0 {
            file.extend([vec![255], be(2, gap - 5), vec![82, 1, 111, 1, 0, 1, 200, 1], vec![9; 10]].concat());
            file.extend(b"\xc9\x01\x27\x11calm\0");
        }
        file.extend(
            [vec![event, u8::from(gap > 0)], be(2, 2 * (x - last.1)), be(2, 2 * (y - last.2))].concat(),
        );
        last = (ms, x, y);
    }
    [file, vec![0, 0, 1, 7]].concat()
}

pub fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let entry = |game: &Vec<u8>| [b"name\0", &be(4, game.len())[..], game, b"ck"].concat();
    [0, 0, 2].into_iter().chain(games.iter().flat_map(entry)).collect()
}

pub fn rawvf() -> String {
    let mut text = "RawVF_Version: Rev6.1\nPlayer: Ann\nWidth: 8\nHeight: 8\nMines: 10\nBoard:\n".to_owned();
    for cell in 0..64 {
        text += if mines().is_mine(cell) { "*" } else { "0" };
        text += if cell % 8 == 7 { "\n" } else { "" };
    }
    text += "Events:\n";
    for (event, ms, x, y) in EVENTS {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(event) - 1];
        text += &format!("{}.{:03} {name} 1 1 ({x} {y})\n", ms / 1000, ms % 1000);
    }
    text
}

/// The game in every form, each with its extension.
pub fn replays() -> Vec<(&'static str, Vec<u8>)> {
    let padded = |ending: &[u8]| old_mvf(&[format!("{:100}", "Ann").as_bytes(), ending].concat());
    let mut files = vec![
        ("avf", avf(&[3], 127, AVF_CODES, b"RealTime: 9.99\rSkin: 3.1\rAnn")),
        ("avf", avf(&[6, 7, 7, 0, 10], 127, [1, 3, 21, 9, 145, 33, 193], b"Ann")),
        ("rmv", rmv(1, 0, &[])),
        ("rmv", rmv(2, 5, &[0, 0])),
        ("mvf", padded(&[0xee; 22])),
        ("mvf", padded(b"0123456789")),
        ("evf", [&[0], &evf(2, 0, &EVENTS)[1..]].concat()),
        ("evfs", evfs(&[evf(4, 0, &EVENTS), evf(3, 0, &EVENTS[..2])])),
        ("rawvf", rawvf().into_bytes()),
    ];
    files.extend([0, b'5', b'6', b'7', b'8'].map(|release| ("mvf", mvf(release))));
    files.extend([0, 1, 2, 3, 4].map(|version| ("evf", evf(version, 0, &EVENTS))));
    files
}
