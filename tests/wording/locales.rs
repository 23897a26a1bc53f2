//! Locales of a user's own.

use sudoku_hints::*;

use crate::sample::*;

fn with_locale(lang: &str, messages: &str) -> Options {
    let mut options = Options::default();
    options.locale = Locale::new(lang, messages).unwrap();
    options
}

/// The example of a Full House: 8 in r9c7, the last open cell of column 7.
fn full_house(options: &Options) -> Case {
    let grid =
        include_str!("../data/examples.txt").lines().next().unwrap().split_once('\t').unwrap().1.parse().unwrap();
    Case { step: next_step(&grid, options).unwrap().step.unwrap(), grid }
}

#[test]
fn a_locale_with_no_messages_speaks_english_whatever_its_plural_rules() {
    let english = examples(&Options::default());
    for lang in ["en-GB", "ja", "ar", "x-pirate", "de-u-nu-latn"] {
        for (case, english) in examples(&with_locale(lang, "")).iter().zip(&english) {
            assert_eq!(case.step, english.step);
        }
    }
}

#[test]
fn a_missing_sentence_is_english_throughout() {
    let options = with_locale("nl", "columns = kolom { $names }\nclue-look-in = Kijk in { $houses }.");
    let (case, english) = (full_house(&options), full_house(&Options::default()));
    assert_eq!(case.clues()[2].words, "Kijk in kolom 7.");
    assert_eq!(case.step.explanation, english.step.explanation);
}

#[test]
fn a_change_to_english_reaches_every_sentence_and_the_later_message_wins() {
    let case = full_house(&with_locale("en", "\u{feff}columns = line { $names }\r\ncolumns = file { $names }\r\n"));
    assert_eq!(case.clues()[2].words, "Look in file 7.");
    assert!(case.explanation().words.starts_with("r9c7 is the last open cell of file 7,"));
}

#[test]
fn a_message_can_choose_its_words_by_a_digit() {
    for (digit, article) in [(8, "an"), (7, "a")] {
        let messages = format!("full-house = It is {{ $digit ->\n [{digit}] an\n *[other] a\n}} {{ $digit }}.");
        assert_eq!(full_house(&with_locale("en", &messages)).explanation().words, format!("It is {article} 8."));
    }
}

#[test]
fn forms_reach_the_grammar_and_offsets_count_utf16() {
    let messages = r#"
columns = { $form ->
    [dative] der Spalte { $names }
   *[other] die Spalte { $names }
}
full-house = { $house } 🙂 <b>ä</b> { FORM($house, "dative") }: { $cell }={ $digit }.
"#;
    let case = full_house(&with_locale("de", messages));
    let Text { words, mentions } = case.explanation();
    assert_eq!(words, "Die Spalte 7 🙂 <b>ä</b> der Spalte 7: r9c7=8.");
    let units: Vec<u16> = words.encode_utf16().collect();
    let name = |it: &Mention| String::from_utf16(&units[it.start as usize..it.end as usize]).unwrap();
    assert_eq!(mentions.iter().map(name).collect::<Vec<_>>(), ["Die Spalte 7", "der Spalte 7", "r9c7"]);
}

#[test]
fn names_and_problems_follow_the_locale_and_notation_does_not() {
    let messages = "technique-full-house = Vol huis\nproblem-duplicate = Dubbel: { $cells }.\nlist-and = {\" en \"}";
    let mut options = with_locale("nl", messages);
    options.steps = Detail::Brief;
    let step = solve(&full_house(&options).grid, Some(1), &options).unwrap().steps.remove(0);
    assert_eq!((&*step.name, &*step.notation), ("Vol huis", "Full House: r9c7=8"));
    let problem = next_step(&format!("11{}", ".".repeat(79)).parse().unwrap(), &options).unwrap().problem.unwrap();
    assert_eq!((&*problem.message, problem.mentions.len()), ("Dubbel: r1c1 en r1c2.", 2));
}

#[test]
fn a_malformed_locale_is_refused_with_the_cause() {
    let nested = format!("full-house = {}", "{".repeat(100_000));
    let cases = [
        ("de", "rows = Zeile\n\nfull-house = { $cell", "line 3"),
        ("de", "full-house = { $zelle }", "full-house has no argument $zelle"),
        ("de", "lesson-x-wing = { $digit }", "lesson-x-wing has no argument $digit"),
        ("de", "full-house = { ODER($cell) }", "full-house calls ODER"),
        ("de", "full-house = { -haus }", "the term -haus"),
        ("de", "full-house = { haus }", "the message haus"),
        ("de", &nested, "brackets"),
        ("de", &"#\n".repeat(600_000), "over 1 MB"),
        ("", "", "a tag such as de"),
        ("Deutsch (Schweiz)", "", "a tag such as de"),
    ];
    for (lang, messages, cause) in cases {
        let error = Locale::new(lang, messages).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert!(Locale::built_in("tlh").unwrap_err().message().contains("expected one of en"));
}

#[test]
fn a_file_damaged_anywhere_is_refused_or_works() {
    let source: Vec<char> = "columns = { $form ->\n [a] 第{ $names }行\n *[b] {\"\\u00e4\\\\行\"}\n}\n\
                             full-house = { OR($cell) }は{ FORM($house, \"a\") }\u{fdd0}。"
        .chars()
        .collect();
    for at in 0..source.len() {
        for slip in ["", "行", "{", "}", "\"", "\n", "\\", "\u{fdd0}"] {
            let damaged = format!("{}{slip}{}", String::from_iter(&source[..at]), String::from_iter(&source[at + 1..]));
            let mut options = Options::default();
            match Locale::new("ja", &damaged) {
                Ok(locale) => options.locale = locale,
                Err(error) => assert_eq!(error.code(), ErrorCode::InvalidArgument),
            }
            assert_eq!(full_house(&options).step.notation, "Full House: r9c7=8");
        }
    }
}

#[test]
fn options_can_still_be_shared_and_unwound() {
    fn assert_traits<T: Send + Sync + Eq + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(_: &T) {}
    let options = with_locale("nl", "columns = kolom { $names }");
    assert_traits(&options);
    assert_eq!(options, with_locale("nl", "columns = kolom { $names }"));
    assert_ne!(options, with_locale("nl", ""));
}

#[test]
fn the_crate_carries_every_language_that_has_a_folder() {
    let english = examples(&Options::default());
    for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
        let lang = folder.unwrap().file_name().into_string().unwrap();
        let mut options = Options::default();
        options.locale = Locale::built_in(&lang).expect("build.rs should list it");
        for (case, english) in examples(&options).iter().zip(&english) {
            assert_eq!(case.step.explanation == english.step.explanation, lang == "en", "{lang}: {case}");
        }
    }
}
