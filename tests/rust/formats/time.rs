//! The time of a game whose events are stamped out of order.

use super::fixtures::{self, AVF_CODES, EVENTS, Event, RESULT, avf, evf, old_mvf};
use super::{replay, result};
use crate::common;
use minesweeper::game::Status;
use proptest::prelude::*;

#[test]
fn a_first_press_that_is_stamped_after_its_release_takes_nothing_off_the_time() {
    let text =
        "Width: 3\nHeight: 2\n00*\n000\n0.010 lc (8 8)\n0.000 lr (8 8)\n1.2 lc (40 24)\n1.250 lr (40 24)";
    assert_eq!(result(&replay(text, "")), (Status::Won, 1250, [2, 0, 0]));

    let mut events = EVENTS;
    events[0].1 = 10;
    let mut avf = avf(&[3], 127, AVF_CODES, b"");
    let first_event = avf.iter().position(|&byte| byte == b']').unwrap() + 6;
    avf[first_event + 4] = 1;
    let mut mvf = old_mvf(b"0123456789");
    mvf[fixtures::mbf().len() + 3] = 1;
    for (file, name) in [(evf(3, 0, &events), "a.evf"), (avf, "a.avf"), (mvf, "a.mvf")] {
        assert_eq!(result(&replay(file, name)), RESULT, "{name}");
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn only_the_stamps_of_the_first_reveal_and_of_the_end_decide(stamps in prop::collection::vec(0..3000_u32, EVENTS.len())) {
        let events: Vec<Event> = EVENTS.iter().zip(&stamps).map(|(&(code, _, x, y), &ms)| (code, ms, x, y)).collect();
        let replay = replay(evf(3, 0, &events), "");
        let time = stamps[EVENTS.len() - 1].saturating_sub(stamps[1]);
        prop_assert_eq!(result(&replay), (RESULT.0, time.into(), RESULT.2));
        prop_assert!(replay.path.is_sorted_by_key(|point| point.ms));
        prop_assert_eq!(replay.path.last().unwrap().ms, i64::from(time));
    }
}
