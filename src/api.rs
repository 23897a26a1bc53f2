//! The functions that the JavaScript package mirrors.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::check::{self, Verdict};
use crate::error::{ErrorCode, SudokuError};
use crate::explain::Step;
use crate::grid::{Candidate, Cell, Position, Setup};
use crate::proof::{Conclusion, Deduction};
use crate::solver::{self, Detail, Observer, Options, Outcome, Path, Problem, Solutions, Solver, Status};

/// The result of [`solve`] and [`steps_to`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SolveResult {
    /// Why it stopped.
    pub status: Status,
    /// How many solutions the puzzle has.
    pub solutions: Solutions,
    /// The number of steps applied.
    pub iterations: usize,
    /// The steps, in the detail that was asked for.
    pub steps: Vec<Step>,
    /// What is wrong, if the status is invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
    /// The grid as far as it got.
    pub position: Setup,
}

impl SolveResult {
    /// Joins the outcome of a run to the steps that its observer kept.
    pub fn new(outcome: Outcome, steps: Vec<Step>) -> SolveResult {
        let Outcome { status, solutions, iterations, problem, position } = outcome;
        SolveResult { status, solutions, iterations, steps, problem, position }
    }
}

/// The result of [`next_step`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NextStepResult {
    /// That there is a step, or why there is none.
    pub status: Status,
    /// How many solutions the puzzle has.
    pub solutions: Solutions,
    /// The step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// What is wrong, if the status is invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
    /// The grid after the step: pass it back in to go on.
    pub position: Setup,
}

/// The result of [`judge`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Judgement {
    /// Whether the whole move agrees with the solution or, if there are several, with one of them.
    pub right: bool,
    /// `Solved` if the steps settle it, and otherwise why none do.
    pub status: Status,
    /// Only the steps on which the move depends; for a wrong move, those that refute it.
    pub steps: Vec<Step>,
    /// What is wrong with the grid, if the status is invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
}

/// Solves a grid step by step, taking at most `max_iterations` steps. To see steps as they happen, use [`Solver::run`].
pub fn solve(grid: &Setup, max_iterations: Option<usize>, options: &Options) -> Result<SolveResult, SudokuError> {
    let solver = Solver::from_options(options)?;
    Ok(collect(options, |observer| solver.run(grid, max_iterations, observer)))
}

/// The steps on which one cell's digit depends, or with no cell the easiest way to the next digit.
pub fn steps_to(grid: &Setup, cell: Option<Cell>, options: &Options) -> Result<SolveResult, SudokuError> {
    cell.map_or(Ok(()), |cell| check_cell(cell, grid))?;
    let solver = Solver::from_options(options)?;
    Ok(collect(options, |observer| solver.run_to(grid, cell, observer)))
}

/// Refuses a cell that a small grid does not have.
pub(crate) fn check_cell(cell: Cell, grid: &Setup) -> Result<(), SudokuError> {
    let (index, last) = (cell.index(), grid.layout().cells().len() - 1);
    if index > last {
        let message = format!("cell must be from 0 to {last}, not {index}");
        return Err(SudokuError::new(ErrorCode::InvalidArgument, message));
    }
    Ok(())
}

/// Says whether a move is right, and why or why not. The grid is the one from before the move.
///
/// ```
/// use sudoku_hints::{Candidate, Cell, Conclusion, Digit, Options, judge};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let five = Candidate::new(Cell::new(40).unwrap(), Digit::new(5).unwrap());
/// assert!(judge(&puzzle, &Conclusion::placing(five), &Options::default())?.right);
/// assert!(!judge(&puzzle, &Conclusion::eliminating(five), &Options::default())?.right);
/// # Ok::<(), sudoku_hints::SudokuError>(())
/// ```
pub fn judge(grid: &Setup, played: &Conclusion, options: &Options) -> Result<Judgement, SudokuError> {
    if played.is_empty() {
        return Err(SudokuError::new(ErrorCode::InvalidArgument, "a move needs a placement or an elimination"));
    }
    for Candidate { cell, digit } in (played.placements | played.eliminations).to_vec() {
        check_cell(cell, grid)?;
        if !grid.layout().digits().contains(digit) {
            let message = format!("digit must be from 1 to {}, not {digit}", grid.layout().size());
            return Err(SudokuError::new(ErrorCode::InvalidArgument, message));
        }
    }
    let solver = Solver::from_options(options)?;
    let SolveResult { status, steps, problem, .. } =
        collect(options, |observer| solver.run_judging(grid, played, observer));
    Ok(Judgement { right: solver::is_right(grid, played), status, steps, problem })
}

fn collect(options: &Options, run: impl FnOnce(&mut Observer<'_>) -> Outcome) -> SolveResult {
    collect_heard(options, run, &mut |_, _, _| ControlFlow::Continue(()))
}

/// Hears of each deduction, with its step if the options ask for steps.
pub(crate) type Listener<'a> = dyn FnMut(&Position, &Deduction, Option<&Step>) -> ControlFlow<()> + 'a;

/// Words each step of a run once, for the listener and for the result.
pub(crate) fn collect_heard(
    options: &Options,
    run: impl FnOnce(&mut Observer<'_>) -> Outcome,
    listener: &mut Listener<'_>,
) -> SolveResult {
    let mut steps = Vec::new();
    let outcome = run(&mut |position, deduction| {
        // Each open cell takes a step, and steps are large to move.
        if steps.len() == steps.capacity() && !steps.is_empty() {
            steps.reserve(position.open().len());
        }
        match options.steps {
            Detail::Full => steps.push(deduction.explain_in(position, options.notation, &options.locale)),
            Detail::Brief => steps.push(deduction.brief_in(position, options.notation, &options.locale)),
            Detail::None => {}
        }
        listener(position, deduction, steps.last())
    });
    SolveResult::new(outcome, steps)
}

/// The easiest step from where the player is, in full.
pub fn next_step(grid: &Setup, options: &Options) -> Result<NextStepResult, SudokuError> {
    let options = Options { steps: Detail::Full, path: Path::Easiest, ..options.clone() };
    let SolveResult { status, solutions, mut steps, problem, position, .. } = solve(grid, Some(1), &options)?;
    let status = if steps.is_empty() { status } else { Status::Step };
    Ok(NextStepResult { status, solutions, step: steps.pop(), problem, position })
}

/// Up to `limit` of the distinct steps of the chosen techniques, easiest first, in full.
pub fn all_steps(grid: &Setup, limit: Option<usize>, options: &Options) -> Result<Vec<Step>, SudokuError> {
    let (position, deductions) = Solver::from_options(options)?.list(grid, limit)?;
    Ok(deductions.iter().map(|deduction| deduction.explain_in(&position, options.notation, &options.locale)).collect())
}

/// Makes a step's changes, without checking its proof. It fails if the step would overwrite a digit or empty a cell.
pub fn apply_step(grid: &Setup, step: &Step) -> Result<Setup, SudokuError> {
    solver::apply(grid, &Conclusion::of(&step.placements, &step.eliminations))
}

/// Verifies a step's proof in a grid, independently of the searches and of the solution.
pub fn check_step(grid: &Setup, step: &Step) -> Verdict {
    check::verdict(grid, step.proof.as_ref(), &step.placements, &step.eliminations, step.assumes_unique)
}
