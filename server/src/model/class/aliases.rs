//! Aliases that a child can type on any keyboard: the first name in plain letters, and a number if need be.

use super::folded;

const LONGEST_STEM: usize = 12;

/// `José Ángel Muñoz` and `Muñoz, José Ángel` both give `jose`.
pub fn stem(name: &str) -> String {
    let given = name.split_once(',').map_or(name, |(_, given)| given);
    let plain =
        |word: &str| word.chars().filter(char::is_ascii_lowercase).take(LONGEST_STEM).collect::<String>();
    // An initial, as in `M. Luz`, is passed over.
    folded(given)
        .split(' ')
        .map(plain)
        .find(|word| word.len() > 1 && word != "ma")
        .unwrap_or_else(|| "jugador".to_owned())
}

/// `ana`, `ana2`, `ana3`…
pub fn numbered(stem: &str, number: u32) -> String {
    if number == 1 { stem.to_owned() } else { format!("{stem}{number}") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stem_is_the_first_name_in_plain_letters() {
        let names =
            ["Íñigo Peña", "Muñoz, José Ángel", "M. Luz Gil", "Mª Paz Gil", "李明", "=1+1", "Jean-Luc"];
        assert_eq!(names.map(super::stem), ["inigo", "jose", "luz", "paz", "jugador", "jugador", "jean"]);
    }
}
