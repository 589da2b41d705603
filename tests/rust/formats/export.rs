use super::{board, replay, result};
use crate::common::{self, draw, game};
use minesweeper::board::{Layout, Size};
use minesweeper::deal::Options;
use minesweeper::formats::{Details, Export, FileError, Point, write, write_with_path};
use minesweeper::game::{Game, Status};
use proptest::prelude::*;

const REPLAYS: [Export; 2] = [Export::Evf, Export::Rawvf];

fn written(game: &Game, export: Export) -> Result<Vec<u8>, FileError> {
    write(game, export, &Details::default())
}

fn won() -> Game {
    let mut game = game("..* ...");
    game.reveal(0, 0, 5000).unwrap();
    game.reveal(2, 1, 6250).unwrap();
    game
}

#[test]
fn each_format_is_written_as_specified() {
    let mut details = Details::default();
    (details.player, details.started_at) = ("Ann".into(), Some(946_684_799_000));
    let program = format!("minesweeper {}", env!("CARGO_PKG_VERSION"));
    assert_eq!(
        String::from_utf8(write(&won(), Export::Rawvf, &details).unwrap()).unwrap(),
        format!(
            "RawVF_Version: Rev6.1\nProgram: {program}\nPlayer: Ann\nTimestamp: 1999-12-31T23:59:59Z\n\
            Level: Custom\nWidth: 3\nHeight: 2\nMines: 1\nMarks: Off\nMode: Classic\nTime: 1.250\nBBBV: 2\n\
            Board:\n00*\n000\nEvents:\n0.000 start\n0.000 mv 1 1 (8 8)\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n\
            1.250 lc 3 2 (40 24)\n1.250 lr 3 2 (40 24)\n1.250 won\n"
        )
    );
    let evf = write(&won(), Export::Evf, &details).unwrap();
    assert_eq!(evf[..18], [4, 0xb0, 0, 2, 3, 0, 1, 16, 0, 0, 0, 2, 0, 0, 4, 226, b'X', b'X']);
    assert_eq!(evf[18..34], [946_684_799_000_000_u64, 946_684_800_250_000].map(u64::to_be_bytes).concat());
    details.assisted = true;
    assert_eq!(write(&won(), Export::Evf, &details).unwrap()[1], 0x90, "no longer fair");

    assert_eq!(written(&won(), Export::Mbf).unwrap(), [3, 2, 0, 1, 2, 0]);
    assert_eq!(written(&won(), Export::Mine).unwrap(), b"3x2x1\n01F\n011\n");
}

#[test]
fn each_button_is_written_with_its_code_and_its_name() {
    let mut game = game("..* ...");
    game.reveal(0, 0, 0).unwrap();
    game.flag(2, 0, 0).unwrap();
    game.chord(1, 0, 0).unwrap();
    let evf = written(&game, Export::Evf).unwrap();
    // Six bytes an event, and three after the last.
    let codes: Vec<u8> = evf[evf.len() - 3 - 7 * 6..].iter().copied().step_by(6).collect();
    assert_eq!(codes, [1, 2, 3, 4, 5, 6, 7, 0]);
    let rawvf = String::from_utf8(written(&game, Export::Rawvf).unwrap()).unwrap();
    let names: Vec<&str> =
        rawvf.lines().filter_map(|line| line.strip_prefix("0.000 ")?.split(' ').next()).collect();
    assert_eq!(names, ["start", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "won"]);
}

#[test]
fn the_pointer_follows_its_path_and_clicks_where_it_is() {
    let points = [(-5, 1.0, 1.0), (0, 0.25, 0.75), (600, 1.5, 1.0), (700, -3.0, 1.0), (1200, 2.125, 1.875)];
    let path = points.map(|(ms, x, y)| Point { ms, x, y });
    for export in REPLAYS {
        let back = replay(write_with_path(&won(), export, &Details::default(), &path).unwrap(), "");
        let mut places: Vec<_> = back.path.iter().map(|point| (point.ms, point.x, point.y)).collect();
        places.dedup();
        assert_eq!(places, [points[1], points[2], points[4], (1250, 2.125, 1.875)]);
        assert_eq!(result(&back), (Status::Won, 1250, [2, 0, 0]));
    }
}

#[test]
fn an_evf_without_a_name_is_not_taken_for_a_link_that_its_bytes_spell() {
    let mut details = Details::default();
    details.player = "Ann #1#".into();
    assert_eq!(result(&replay(write(&won(), Export::Evf, &details).unwrap(), "")).0, Status::Won);
}

#[test]
fn a_game_has_one_fingerprint_in_every_format_and_another_game_has_another() {
    let prints: Vec<_> =
        super::fixtures::replays().iter().map(|(name, file)| replay(file, name).game.fingerprint()).collect();
    assert!(prints.iter().all(|&print| print == prints[0]), "{prints:?}");
    let print = |drawing, moves: [(usize, u64); 3]| {
        let mut game = game(drawing);
        for (x, ms) in moves {
            game.reveal(x, 0, ms).unwrap();
        }
        game.fingerprint()
    };
    let lost_at = |x| print(".*.*.*", [(0, 0), (2, 0), (x, 0)]);
    assert_ne!(lost_at(1), lost_at(3));
    let first = print(".*.*.*", [(0, 0), (2, 100), (4, 900)]);
    assert_eq!(print(".*.*.*", [(0, 50), (2, 150), (4, 950)]), first);
    for (drawing, moves) in [
        (".*.*.*", [(0, 0), (2, 101), (4, 900)]),
        (".*.*.*", [(0, 0), (2, 100), (4, 901)]),
        (".*.*.*", [(2, 0), (0, 100), (4, 900)]),
        (".*.*.*", [(0, 0), (2, 100), (5, 900)]),
        (".*.*.**", [(0, 0), (2, 100), (4, 900)]),
    ] {
        assert_ne!(print(drawing, moves), first, "{drawing} {moves:?}");
    }
}

#[test]
fn a_name_cannot_add_lines_or_fields() {
    let mut details = Details::default();
    details.player = "A\r\nMines: 5\n000\0B\u{2028}C".into();
    for export in REPLAYS {
        let replay = replay(write(&won(), export, &details).unwrap(), "");
        assert_eq!(replay.player.decode().as_deref(), Some("A  Mines: 5 000 B C"));
        assert_eq!(result(&replay), (Status::Won, 1250, [2, 0, 0]));
    }
}

#[test]
fn a_win_by_flags_ends_with_the_reveals_that_were_left() {
    let mut game = common::game_with("..*... ......", |options| options.win_by_flags = true);
    game.reveal(0, 0, 0).unwrap();
    game.flag(2, 0, 900).unwrap();
    for export in REPLAYS {
        let replay = replay(written(&game, export).unwrap(), "");
        assert_eq!(result(&replay), (Status::Won, 900, [4, 1, 0]));
        assert_eq!(draw(&replay.game), "01F100 011100");
    }
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let undealt = Game::new(Options::new(Size::new(9, 9).unwrap(), 10, "")).unwrap();
    for export in [Export::Evf, Export::Rawvf, Export::Mbf] {
        assert_eq!(written(&undealt, export), Err(FileError::NotDealt));
    }
    assert_eq!(written(&game("..*"), Export::Evf), Err(FileError::NotStarted));

    let mut wide = Game::from_layout(Layout::new(Size::new(256, 1).unwrap(), [1]).unwrap());
    wide.reveal(0, 0, 0).unwrap();
    assert_eq!(written(&wide, Export::Evf), Err(FileError::SideTooLong));
    assert_eq!(written(&wide, Export::Mbf), Err(FileError::SideTooLong));
    assert_eq!(replay(written(&wide, Export::Rawvf).unwrap(), "").game.layout(), wide.layout());
    wide.flag(1, 0, 1 << 32).unwrap();
    assert_eq!(written(&wide, Export::Rawvf), Err(FileError::GameTooLong));
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn no_path_changes_the_game(
        game in common::any_game(),
        points in prop::collection::vec((-500..9000_i64, -2.0..8_f32, -2.0..8_f32), 0..60),
    ) {
        prop_assume!(game.status() != Status::Ready);
        let path: Vec<_> = points.into_iter().map(|(ms, x, y)| Point { ms, x, y }).collect();
        for export in REPLAYS {
            let with_path = replay(write_with_path(&game, export, &Details::default(), &path)?, "");
            prop_assert_eq!(with_path.game.save(), replay(written(&game, export)?, "").game.save());
        }
    }

    #[test]
    fn any_game_reads_back_to_the_same_board_result_and_time(game in common::any_game()) {
        prop_assume!(game.status() != Status::Ready);
        let (layout, _) = board(written(&game, Export::Mbf)?, "");
        prop_assert_eq!(Some(&layout), game.layout());
        for export in REPLAYS {
            let back = replay(written(&game, export)?, "").game;
            prop_assert_eq!(back.layout(), game.layout());
            prop_assert_eq!((back.status(), back.time_ms()), (game.status(), game.time_ms()));
            prop_assert_eq!(back.fingerprint(), game.fingerprint());
            if !(game.options().win_by_flags && game.status() == Status::Won) {
                prop_assert_eq!(back.position(), game.position());
            prop_assert_eq!(back.clicks(), game.clicks());
            }
        }
    }
}
