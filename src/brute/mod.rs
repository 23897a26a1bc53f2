//! Counting and finding solutions by search. No hint ever rests on it.

#[allow(clippy::disallowed_methods)] // It holds a classic grid.
mod board;
mod counter;
mod general;
mod lanes;
mod search;
#[cfg(target_arch = "x86_64")]
mod simd;
#[cfg(test)]
mod tests;

use crate::error::{ErrorCode, SudokuError};
use crate::grid::{DigitSet, Position, Setup, Solution};
pub(crate) use counter::{BUDGET, Count, Counter, count_to_two};
use search::Query;

/// Counts the ways to complete a grid, stopping at `limit`. A limit of 2 tells whether a puzzle is proper.
///
/// Given and placed digits count alike. Pencil marks count only in a sukaku, where the givens alone have several
/// solutions. A grid with a duplicate digit has no solution.
///
/// Where [`try_count_solutions`] fails, this gives `limit`, since so many were not ruled out.
///
/// ```
/// use sudoku_hints::{Setup, count_solutions};
/// assert_eq!(count_solutions(&Setup::default(), 1000), 1000);
/// ```
pub fn count_solutions(setup: &Setup, limit: usize) -> usize {
    try_count_solutions(setup, limit).unwrap_or(limit)
}

/// Counts as [`count_solutions`] does.
///
/// # Errors
///
/// [`ErrorCode::OutOfBudget`] if a fixed amount of work neither reaches the limit nor finds every solution. It never
/// happens under the classic rules.
pub fn try_count_solutions(setup: &Setup, limit: usize) -> Result<usize, SudokuError> {
    Ok(count_setup(setup, limit)?.solutions)
}

/// A way to complete a grid, if there is any. Of several, it is the same one on every machine.
///
/// Digits and marks count as in [`count_solutions`]. Where [`try_find_solution`] fails, this gives none.
pub fn find_solution(setup: &Setup) -> Option<Solution> {
    try_find_solution(setup).ok()?
}

/// Finds a solution as [`find_solution`] does.
///
/// # Errors
///
/// [`ErrorCode::OutOfBudget`] if a fixed amount of work neither finds one nor shows that there is none. It never
/// happens under the classic rules.
pub fn try_find_solution(setup: &Setup) -> Result<Option<Solution>, SudokuError> {
    Ok(count_setup(setup, 1)?.first)
}

fn count_setup(setup: &Setup, limit: usize) -> Result<Count, SudokuError> {
    let is_sukaku = setup.has_marks() && count_givens(setup).solutions > 1;
    let choices = setup.digits_or(if is_sukaku { setup.candidates() } else { [DigitSet::ALL; 81] });
    let count = Counter::new(setup.layout(), BUDGET).count(&choices, limit);
    if count.cut_short {
        let message = format!("the work allowed for counting solutions ran out after {} were found", count.solutions);
        return Err(SudokuError::new(ErrorCode::OutOfBudget, message));
    }
    Ok(count)
}

/// Counts, up to two, the solutions of the givens alone.
pub(crate) fn count_givens(setup: &Setup) -> Count {
    Position::new(&setup.puzzle()).map_or(Count::default(), |puzzle| count_to_two(puzzle.layout(), &puzzle.choices()))
}

/// Counts, up to a limit, the solutions that keep a position's digits and use only its candidates.
pub(crate) fn count(position: &Position, limit: usize) -> Count {
    Counter::new(position.layout(), BUDGET).count(&position.choices(), limit)
}

/// Counts, up to a limit, the classic solutions in which every cell takes one of its digits.
pub(crate) fn count_within(cells: &[DigitSet; 81], limit: usize) -> Count {
    answer(&Query::new(cells, limit))
}

fn answer(query: &Query) -> Count {
    #[cfg(target_arch = "x86_64")]
    if let Some(count) = simd::search(query) {
        return count;
    }
    query.run::<lanes::Packed>()
}
