//! Every lesson can be solved, can be failed, and says so in both languages.
#![cfg(test)]

use replicado_protocol::game::Game;
use replicado_protocol::lessons::LESSONS;
use replicado_protocol::words::{Language, Phrase};

fn assert_sayable(phrase: &Phrase) {
    for language in Language::ALL {
        let text = language.say(phrase);
        assert!(!text.contains('{'), "{text}");
    }
}

fn told(name: &str, typed: &str) -> Vec<String> {
    let lesson = LESSONS.iter().find(|lesson| lesson.name == name).unwrap();
    let attempt = lesson.judge(typed);
    assert!(!attempt.solved);
    attempt.phrases.iter().map(Phrase::to_string).collect()
}

#[test]
fn each_lesson_is_solved_by_its_solution() {
    for lesson in &LESSONS {
        assert!(lesson.judge(lesson.solution).solved, "{}", lesson.name);
        [lesson.title(), lesson.explanation(), lesson.task(), lesson.hint()].iter().for_each(assert_sayable);
    }
}

#[test]
fn most_legal_moves_miss_and_all_are_answered() {
    for lesson in &LESSONS {
        let moves = lesson.game().legal_moves();
        let attempts: Vec<_> = moves.iter().map(|mv| lesson.judge(&mv.to_string())).collect();
        assert!(
            2 * attempts.iter().filter(|attempt| attempt.solved).count() < moves.len(),
            "{}",
            lesson.name
        );
        for attempt in attempts {
            attempt.phrases.iter().for_each(assert_sayable);
            assert_eq!(attempt.phrases.last().unwrap().key().name().ends_with("_solved"), attempt.solved);
        }
    }
}

#[test]
fn a_push_that_falls_short_is_shown_and_explained() {
    const FALLS_SHORT: &str = "That is the right piece, but it is still on the board. Push it farther, until your replica reaches the edge.";
    assert_eq!(
        told("push_off", "1 b1 east 2 c2"),
        [
            "You moved B1 to B3 on board 1, and replicated from C2 to C4 on board 2.",
            "The replica pushed the piece on C4 to C5.",
            FALLS_SHORT,
        ]
    );
    assert_eq!(told("two_in_line", "1 A1 S 2 A5")[2], FALLS_SHORT);
    assert_eq!(told("no_pieces", "2 A1 SE 2 B2")[2], FALLS_SHORT);
    assert!(told("two_in_line", "1 A1 S 1 A5")[1].starts_with("No piece fell."));
}

#[test]
fn the_tempting_moves_meet_the_rule_being_taught() {
    assert_eq!(told("replicate", "1 A1 S 3 A2"), ["B1 blocks the preparation."]);
    assert_eq!(told("push", "2 C1 E 1 B2"), ["C2 blocks the preparation."]);
    assert_eq!(
        told("two_in_line", "1 A1 E 4 C1"),
        ["The replica may push only one piece, and C3 would be a second."]
    );
    assert!(told("no_pieces", "1 E1 E 4 A1")[2].starts_with("Blue still has pieces on both boards."));
    assert_eq!(told("columns", "1 E3 N 1 D3")[1], "Columns: Red 3, Blue 2.");
    assert!(told("prepare", "1 A1")[0].starts_with("The direction is missing."));
}
