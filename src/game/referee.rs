//! Decides on a move in a puzzle or under fair rules, and for those draws the mines again where they disagree.

use super::{Click, Decision, Game, Ruling};
use crate::board::{Cell, Layout};
use crate::deal::{DealError, Fairness, deal};
use crate::rng::SeededRng;
use crate::solver::{
    Gamble, SolveError, is_mine_by_nearby_numbers, quick_probabilities, sample_hitting, sample_sparing,
};

/// For a click that needs a ruling.
pub(super) fn decide(game: &Game, click: Click) -> Result<Decision, DealError> {
    let targets = game.targets(click);
    let is_safe = is_safe_by_nearby_numbers(game, &targets);
    if game.puzzle().is_some() {
        return Ok(Decision { ruling: rule_in_puzzle(game, &targets, is_safe), layout: None });
    }
    if is_safe.is_some() {
        return Ok(Decision::default());
    }
    let hits = match game.layout() {
        Some(layout) => targets.iter().any(|&cell| layout.is_mine(cell)),
        None => deal(game.options(), targets[0])?.layout.is_mine(targets[0]),
    };
    match rule(game, &targets, hits) {
        Ok((ruling, mines)) => {
            Ok(Decision { ruling, layout: mines.map(|mines| Layout::new(game.size(), mines)).transpose()? })
        }
        // No layout has all the cells of this chord safe, so it loses as the mines lie.
        Err(SolveError::Contradiction { .. }) => Ok(Decision::default()),
        Err(_) => Ok(Decision { ruling: Some(Ruling::Unjudged), layout: None }),
    }
}

/// True if all are certainly safe and false if one is certainly a mine, with no need to count the whole board.
fn is_safe_by_nearby_numbers(game: &Game, targets: &[Cell]) -> Option<bool> {
    let number = |cell: Cell| game.tiles()[cell].number();
    let found: Vec<_> =
        targets.iter().map(|&cell| is_mine_by_nearby_numbers(game.size(), &number, cell)).collect();
    if found.contains(&Some(true)) { Some(false) } else { (!found.contains(&None)).then_some(true) }
}

fn rule_in_puzzle(game: &Game, targets: &[Cell], is_safe: Option<bool>) -> Option<Ruling> {
    let by_count = || {
        quick_probabilities(&game.position()).ok().map(|odds| targets.iter().all(|&cell| odds.is_safe(cell)))
    };
    match is_safe.or_else(by_count) {
        Some(true) => None,
        Some(false) => Some(Ruling::Unproven),
        None => Some(Ruling::Unjudged),
    }
}

/// The ruling, and the mines if they have to be drawn again. `hits` says whether the present ones would lose.
fn rule(
    game: &Game,
    targets: &[Cell],
    hits: bool,
) -> Result<(Option<Ruling>, Option<Vec<Cell>>), SolveError> {
    let position = game.position();
    // More cells are open at each draw of a game, so no two share their numbers. Times change nothing.
    let mut rng = SeededRng::new(&format!("{}/{}/{}", game.options().seed, game.opened(), targets[0]));
    Ok(match Gamble::of(&position, targets)? {
        Gamble::Forced => {
            (Some(Ruling::Spared), hits.then(|| sample_sparing(&position, targets, &mut rng)).transpose()?)
        }
        Gamble::Needless if game.options().fairness == Fairness::Strict => (
            Some(Ruling::Punished),
            (!hits).then(|| sample_hitting(&position, targets, &mut rng)).transpose()?,
        ),
        Gamble::Needless | Gamble::Certain => (None, None),
    })
}
