//! How fast and how reliably a player sees each pattern, and which one holds them back.

use super::Tally;
use crate::solver::Pattern;
use serde::Serialize;

/// Figures are of the latest so many games, and are compared with as many before those.
const RECENT_GAMES: usize = 50;
const LEAST_GAMES: usize = 5;
/// Fewer sightings give no time, and fewer chances no rate.
const LEAST_CASES: usize = 6;
/// How many standard errors a difference must pass. It is strict, since ten patterns are tried in several ways.
const SURENESS: f64 = 3.0;
/// A difference that is sure must also be worth telling.
const TOO_SLOW: f64 = 1.4;
const TOO_MANY_MISSES: f64 = 0.1;
/// Of a share, and of the logarithm of a time.
const NOTABLE_CHANGE: (f64, f64) = (0.02, 0.1);

/// One pattern in the latest games. Each figure is `None` while there are too few cases.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Skill {
    /// The pattern.
    pub pattern: Pattern,
    /// How often it came up.
    pub chances: usize,
    /// The share of those in which the player saw it.
    pub reliability: Option<f64>,
    /// The geometric mean of the time that they took.
    pub typical_ms: Option<f64>,
    /// What the share was earlier, if it has changed by more than chance would.
    pub earlier_reliability: Option<f64>,
    /// The same for the time.
    pub earlier_ms: Option<f64>,
}

/// The one thing to practise next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Nothing can be told yet.
    TooFewGames,
    /// No pattern stands out from the player's others.
    NoWeakness,
    /// They miss this one more often than the others.
    Missed(Pattern),
    /// They take longer over this one than its difficulty explains.
    Slow(Pattern),
}

/// What [`skills`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skills {
    /// How many games the figures are of.
    pub games: usize,
    /// In the order of [`Pattern::ALL`].
    pub patterns: Vec<Skill>,
    /// What to practise.
    pub advice: Advice,
}

/// Sums up the [`Study::tallies`](super::Study::tallies) of a player's games, the oldest first.
pub fn skills(games: &[Vec<Tally>]) -> Skills {
    let latest = |count: usize| &games[games.len().saturating_sub(count)..];
    let (recent, compared) = (latest(RECENT_GAMES), latest(2 * RECENT_GAMES));
    let (earlier, later) = compared.split_at(compared.len() / 2);
    let now = sum(recent);
    let skill = |tally: &Tally| {
        let changed = |measure: Measure, least| {
            let (before, after) =
                (mean(earlier, tally.pattern, measure)?, mean(later, tally.pattern, measure)?);
            let is_sure = (before.0 - after.0).abs() > (SURENESS * (before.1 + after.1).sqrt()).max(least);
            is_sure.then_some(before.0)
        };
        Skill {
            pattern: tally.pattern,
            chances: tally.chances(),
            reliability: (tally.chances() >= LEAST_CASES).then(|| 1.0 - tally.miss_rate()),
            typical_ms: has_time(tally).then(|| libm::exp(tally.mean_log_ms())),
            earlier_reliability: changed(|one| (one.seen as f64, one.chances()), NOTABLE_CHANGE.0),
            earlier_ms: changed(|one| (one.log_ms, one.seen), NOTABLE_CHANGE.1).map(f64::exp),
        }
    };
    let can_compare = now.iter().filter(|tally| tally.chances() >= LEAST_CASES).count() >= 2;
    let advice = if recent.len() < LEAST_GAMES || !can_compare {
        Advice::TooFewGames
    } else {
        most_missed(&now)
            .map(Advice::Missed)
            .or_else(|| slowest(&now).map(Advice::Slow))
            .unwrap_or(Advice::NoWeakness)
    };
    Skills { games: recent.len(), patterns: now.iter().map(skill).collect(), advice }
}

fn sum(games: &[Vec<Tally>]) -> Vec<Tally> {
    let of = |&pattern| {
        games.iter().flatten().filter(|tally| tally.pattern == pattern).fold(Tally::new(pattern), Tally::plus)
    };
    Pattern::ALL.iter().map(of).collect()
}

fn has_time(tally: &Tally) -> bool {
    tally.seen >= LEAST_CASES
}

/// A sum in one game, and how many cases it is of.
type Measure = fn(&Tally) -> (f64, usize);

/// A measure's mean, and the square of its standard error. That is taken from how games differ, since the moves of one
/// game share its player's mood.
fn mean(games: &[Vec<Tally>], pattern: Pattern, measure: Measure) -> Option<(f64, f64)> {
    let mut parts: Vec<_> =
        games.iter().flatten().filter(|tally| tally.pattern == pattern).map(measure).collect();
    parts.retain(|&(_, cases)| cases > 0);
    let cases: f64 = parts.iter().map(|part| part.1 as f64).sum();
    let mean = parts.iter().map(|part| part.0).sum::<f64>() / cases;
    let scatter: f64 = parts.iter().map(|&(sum, cases)| (sum - mean * cases as f64).powi(2)).sum();
    // Widened for few games and few cases, which can agree by chance.
    let games = parts.len() as f64;
    (parts.len() >= 2 * LEAST_GAMES)
        .then_some((mean, (scatter + 1.0) / (cases * cases) * games / (games - 4.0)))
}

/// Of those that are surely missed more often than the rest, the one that was missed most.
fn most_missed(tallies: &[Tally]) -> Option<Pattern> {
    let stands_out = |tally: &&Tally| {
        let others = tallies.iter().filter(|other| other.pattern != tally.pattern);
        let allowed = others.fold(Tally::new(tally.pattern), Tally::plus).miss_rate() + TOO_MANY_MISSES;
        let error = (allowed * (1.0 - allowed) / tally.chances() as f64).sqrt();
        tally.missed >= LEAST_CASES && tally.miss_rate() > allowed + SURENESS * error
    };
    tallies.iter().filter(stands_out).min_by_key(|tally| usize::MAX - tally.missed).map(|tally| tally.pattern)
}

/// How many times as long as a single number a pattern may take. These are allowances, and not measurements.
fn allowance(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::Single => 1.0,
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne => 2.0,
        Pattern::OneTwoTwoOne | Pattern::Pair => 2.5,
        Pattern::Chain => 4.0,
        Pattern::Contradiction | Pattern::MineCount => 6.0,
        Pattern::Cases => 9.0,
    }
}

/// Of those that surely take too long, the one that wastes most time.
fn slowest(tallies: &[Tally]) -> Option<Pattern> {
    let wasted = |tally: &Tally| {
        let allowed = allowed_log_ms(tally, tallies)?;
        let surely = tally.mean_log_ms() - SURENESS * tally.variance_of_mean().sqrt();
        let ms = tally.seen as f64 * (libm::exp(tally.mean_log_ms()) - libm::exp(allowed));
        (surely > allowed + libm::log(TOO_SLOW)).then_some((tally.pattern, ms))
    };
    let slow = tallies.iter().filter(|tally| has_time(tally)).filter_map(wasted);
    slow.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(pattern, _)| pattern)
}

/// Each other pattern allows its own time, and more for a harder one. The best measured count for most.
fn allowed_log_ms(tally: &Tally, tallies: &[Tally]) -> Option<f64> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for other in tallies.iter().filter(|other| other.pattern != tally.pattern && has_time(other)) {
        let harder = libm::log(allowance(tally.pattern) / allowance(other.pattern));
        let weight = (other.seen.min(RECENT_GAMES) as f64) / (1.0 + 4.0 * harder * harder);
        sum += weight * (other.mean_log_ms() + harder.max(0.0));
        weights += weight;
    }
    (weights > 0.0).then(|| sum / weights)
}
