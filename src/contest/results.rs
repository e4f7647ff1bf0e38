//! What a match came to, as a table or as JSON.

use super::referee::{Finished, Referee};
use engine::contest::Tally;
use protocol::phrase;
use protocol::words::{Language, Word};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Results<'a> {
    referee: &'a Referee,
    /// In the order given.
    players: Vec<Standing>,
    /// For the earlier of each pair.
    pairs: BTreeMap<[usize; 2], Tally>,
    moves: usize,
}

#[derive(Clone, Default)]
struct Standing {
    tally: Tally,
    forfeits: u32,
    /// The cause of the first.
    fault: Option<String>,
}

impl<'a> Results<'a> {
    pub fn new(referee: &'a Referee) -> Self {
        let players = vec![Standing::default(); referee.players.len()];
        Self { referee, players, pairs: BTreeMap::new(), moves: 0 }
    }

    pub fn add(&mut self, Finished { fixture, record, tally, forfeit }: &Finished, language: Language) {
        let [first, second] = fixture.pair;
        self.players[first].tally += *tally;
        self.players[second].tally += tally.reversed();
        *self.pairs.entry(fixture.pair).or_default() += *tally;
        self.moves += record.steps.len();
        if let Some((seat, fault)) = forfeit {
            let standing = &mut self.players[fixture.player_at(*seat)];
            standing.forfeits += 1;
            standing.fault.get_or_insert_with(|| fault.say(language));
        }
    }

    pub fn forfeits_of(&self, player: usize) -> u32 {
        self.players[player].forfeits
    }

    fn games(&self) -> u64 {
        self.pairs.values().map(|tally| u64::from(tally.games())).sum()
    }

    fn named(&self) -> impl Iterator<Item = (&str, &Standing)> {
        self.referee.players.iter().map(|player| player.name.as_str()).zip(&self.players)
    }

    pub fn json(&self) -> Value {
        let player = |(name, Standing { tally, forfeits, fault }): (&str, &Standing)| {
            json!({
                "name": name, "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
                "share": tally.share(), "interval": tally.interval(), "forfeits": forfeits, "fault": fault,
            })
        };
        let pair = |(players, Tally { wins, draws, losses }): (&[usize; 2], &Tally)| json!({"players": players, "wins": wins, "draws": draws, "losses": losses});
        json!({
            "game": self.referee.start.kind(), "options": self.referee.options, "seed": self.referee.seed,
            "games": self.games(), "moves": self.moves,
            "scores": self.players.iter().map(|standing| standing.tally.points()).collect::<Value>(),
            "players": self.named().map(player).collect::<Value>(),
            "pairs": self.pairs.iter().map(pair).collect::<Value>(),
        })
    }

    pub fn text(&self, language: Language) -> String {
        let game = language.say(&self.referee.start.kind().describe(&self.referee.options));
        let title =
            language.say(&phrase!(match_title, game = game, count = self.games(), seed = self.referee.seed));
        let mut ranked: Vec<_> = self.named().collect();
        ranked.sort_by(|(_, one), (_, other)| other.tally.points().total_cmp(&one.tally.points()));
        let faults = ranked.iter().filter_map(|(name, Standing { forfeits, fault, .. })| {
            Some(phrase!(match_forfeits, player = name, count = forfeits, cause = fault.as_ref()?))
        });
        let verdict = match ranked[..] {
            [(better, standing), (worse, _)] if standing.tally.interval()[0] > 0.5 => {
                Some(phrase!(match_stronger, better = better, worse = worse))
            }
            [_, _] => Some(phrase!(match_too_close)),
            _ => None,
        };
        let remarks = faults.chain(verdict).map(|remark| language.say(&remark)).collect();
        [vec![title], table(&ranked, language), remarks].concat().join("\n")
    }
}

fn table(ranked: &[(&str, &Standing)], language: Language) -> Vec<String> {
    let headings = [
        Word::column_place,
        Word::column_alias,
        Word::column_wins,
        Word::column_draws,
        Word::match_losses,
        Word::column_points,
        Word::match_share,
        Word::match_interval,
    ];
    let decimal = |number: f64, width: usize| {
        format!("{number:width$.1}").replace('.', &language.word(Word::match_decimal_mark))
    };
    let row = |&(name, Standing { tally, .. }): &(&str, &Standing)| {
        let ahead = ranked.partition_point(|(_, other)| other.tally.points() > tally.points());
        let [low, high] = tally.interval().map(|share| decimal(100.0 * share, 5));
        vec![
            (ahead + 1).to_string(),
            name.to_owned(),
            tally.wins.to_string(),
            tally.draws.to_string(),
            tally.losses.to_string(),
            decimal(tally.points(), 6),
            decimal(100.0 * tally.share(), 5) + "%",
            format!("{low} – {high}"),
        ]
    };
    let headings = headings.map(|heading| language.word(heading)).to_vec();
    client::aligned(&[headings].into_iter().chain(ranked.iter().map(row)).collect::<Vec<_>>())
}
