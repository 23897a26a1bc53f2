//! Generated puzzles are proper, of the level and symmetry asked for, and repeatable.

use sudoku_hints::{Cell, ErrorCode, GenerateOptions, Level, Setup, Symmetry, count_solutions, generate, rate};

fn puzzle(level: Option<Level>, symmetry: Option<Symmetry>, seed: u64) -> Setup {
    let mut options = GenerateOptions::default();
    (options.level, options.symmetry, options.seed) = (level, symmetry, seed);
    generate(&options).unwrap()
}

type Motion = fn(u8, u8) -> (u8, u8);

fn motions(symmetry: Symmetry) -> Vec<Motion> {
    match symmetry.name() {
        "none" => vec![],
        "rotational" => vec![|row, column| (8 - row, 8 - column)],
        "quarter-turn" => vec![|row, column| (column, 8 - row)],
        "horizontal" => vec![|row, column| (8 - row, column)],
        "vertical" => vec![|row, column| (row, 8 - column)],
        "diagonal" => vec![|row, column| (column, row)],
        "anti-diagonal" => vec![|row, column| (8 - column, 8 - row)],
        "full" => [motions(Symmetry::QuarterTurn), motions(Symmetry::Diagonal)].concat(),
        other => panic!("no test for {other}"),
    }
}

fn has_symmetry(puzzle: &Setup, symmetry: Symmetry) -> bool {
    motions(symmetry).iter().all(|motion| {
        puzzle.givens().iter().all(|cell| {
            let (row, column) = motion(cell.index() as u8 / 9, cell.index() as u8 % 9);
            puzzle.givens().contains(Cell::new(row * 9 + column).unwrap())
        })
    })
}

#[test]
fn every_level_comes_in_every_symmetry() {
    for level in Level::ALL {
        for (seed, &symmetry) in (0..).zip(Symmetry::ALL) {
            let puzzle = puzzle(Some(level), Some(symmetry), seed);
            let line = puzzle.givens_line();
            assert_eq!(count_solutions(&puzzle, 2), 1, "{line}");
            assert_eq!(rate(&puzzle).unwrap().level, level, "{line}");
            assert!(has_symmetry(&puzzle, symmetry), "{line} is not {symmetry}");
            assert_eq!(puzzle, puzzle.puzzle(), "only givens");
        }
    }
}

#[test]
fn the_symmetry_is_rotational_unless_another_is_asked_for() {
    assert!(has_symmetry(&puzzle(None, None, 1), Symmetry::Rotational));
    assert!(!has_symmetry(&puzzle(None, Some(Symmetry::None), 1), Symmetry::Rotational));
}

#[test]
fn no_given_of_a_hard_puzzle_without_symmetry_is_spare() {
    let puzzle = puzzle(Some(Level::Hard), Some(Symmetry::None), 2);
    for cell in puzzle.givens() {
        let mut fewer = puzzle.clone();
        fewer.clear(cell);
        assert_eq!(count_solutions(&fewer, 2), 2);
    }
}

#[test]
fn a_seed_repeats_its_puzzle_and_no_other_seed_does() {
    let batch = || (0..50).map(|seed| puzzle(Some(Level::Medium), None, seed).givens_line()).collect::<Vec<_>>();
    let mut lines = batch();
    assert_eq!(lines, batch());
    lines.sort();
    lines.dedup();
    assert_eq!(lines.len(), 50);
}

#[test]
fn symmetries_parse_by_name_and_an_unknown_one_is_named_in_the_error() {
    let error = "spiral".parse::<Symmetry>().unwrap_err();
    assert_eq!(error.code(), ErrorCode::InvalidArgument);
    assert!(error.message().contains("spiral"));
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        assert_eq!(serde_json::to_value(symmetry).unwrap(), symmetry.name());
        assert!(error.message().contains(symmetry.name()));
    }
}

#[test]
fn a_symmetry_is_read_by_its_name_or_a_common_one_in_any_case() {
    let names: Vec<String> = Symmetry::ALL.iter().map(Symmetry::to_string).collect();
    assert_eq!(names.join(" "), "none rotational quarter-turn horizontal vertical diagonal anti-diagonal full");
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.name().to_uppercase().parse(), Ok(symmetry));
    }
    let read = |name: &str| name.parse::<Symmetry>().map(Symmetry::name).unwrap();
    assert_eq!(
        ["Rotate180", "half-turn", "rotate90", "flip", "mirror", "dihedral"].map(read),
        ["rotational", "rotational", "quarter-turn", "horizontal", "vertical", "full"]
    );
    assert_eq!("spiral".parse::<Symmetry>().unwrap_err().code(), ErrorCode::InvalidArgument);
}
