use super::player::Player;
use minesweeper::solver::Pattern;
use minesweeper::training::{Advice, Tally, skills, study};

fn tallies(player: Player, first_seed: u64, games: u64) -> Vec<Vec<Tally>> {
    (first_seed..first_seed + games).map(|seed| study(&player.play(seed)).tallies).collect()
}

/// `PLAYERS` tries so many players of each kind.
fn judged_as(player: Player, games: u64, expected: Advice) {
    for at in 0..std::env::var("PLAYERS").map_or(1, |count| count.parse().unwrap()) {
        let found = skills(&tallies(player, 1000 * at, games));
        assert_eq!(found.advice, expected, "player {at}: {found:#?}");
    }
}

#[test]
fn a_slow_pattern_is_named() {
    for (player, pattern) in [
        (Player::HUMAN, Pattern::Single),
        (Player::HUMAN, Pattern::OneOne),
        (Player::EVEN, Pattern::OneTwo),
        (Player::HUMAN, Pattern::OneTwoOne),
        (Player::HUMAN, Pattern::Chain),
    ] {
        judged_as(player.slow_at(pattern), 40, Advice::Slow(pattern));
    }
}

#[test]
fn an_unseen_pattern_is_named() {
    for (player, pattern) in
        [(Player::EVEN, Pattern::OneOne), (Player::HUMAN, Pattern::OneTwo), (Player::HUMAN, Pattern::Chain)]
    {
        judged_as(Player { blind_to: Some(pattern), ..player }, 50, Advice::Missed(pattern));
    }
}

#[test]
fn an_unseen_pattern_that_seldom_matters_shows_in_the_figures() {
    let blind = Player { blind_to: Some(Pattern::MineCount), ..Player::HUMAN };
    let mut weak = skills(&tallies(blind, 0, 50)).patterns;
    weak.retain(|skill| skill.reliability.is_some_and(|share| share < 0.9));
    assert_eq!(weak.iter().map(|skill| skill.pattern).collect::<Vec<_>>(), [Pattern::MineCount]);
}

#[test]
fn no_weakness_is_invented_in_an_even_player_a_slow_one_or_a_hasty_one() {
    let slow = Player { ms: Player::HUMAN.ms.map(|ms| 4.0 * ms), ..Player::HUMAN };
    for player in [Player::EVEN, Player::HUMAN, slow, Player { haste: 0.1, ..Player::HUMAN }] {
        judged_as(player, 40, Advice::NoWeakness);
    }
}

#[test]
fn a_few_games_tell_nothing() {
    assert_eq!(skills(&[]).advice, Advice::TooFewGames);
    judged_as(Player::HUMAN.slow_at(Pattern::OneOne), 4, Advice::TooFewGames);
}

#[test]
fn a_player_who_has_learnt_is_told_so_and_one_who_has_not_changed_is_not() {
    let beginner = Player { blind_to: Some(Pattern::OneTwo), ..Player::HUMAN.slow_at(Pattern::OneOne) };
    let later = tallies(Player::HUMAN, 50, 50);
    let found = skills(&[tallies(beginner, 0, 50), later.clone()].concat());
    let [one_one, one_two] =
        [Pattern::OneOne, Pattern::OneTwo].map(|pattern| found.patterns[pattern as usize]);
    assert!(one_one.earlier_ms.unwrap() > 2.0 * one_one.typical_ms.unwrap());
    assert!(one_two.earlier_reliability.unwrap() < one_two.reliability.unwrap() - 0.2);
    assert_eq!((found.games, found.advice), (50, Advice::NoWeakness));
    for skill in skills(&later).patterns {
        assert_eq!(skill.earlier_ms.or(skill.earlier_reliability), None, "{skill:?}");
    }
}
