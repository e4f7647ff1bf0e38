//! A tournament as rows of text, laid out once for both faces.

use super::Tournament;
use crate::action::{Action, VisitorAction};
use crate::pages::sheet::listing::{Row, table};
use crate::session::Session;
use protocol::table::clock_text;
use protocol::tournament::points_text;
use protocol::wire::{PairingInfo, Placing, RoomStatus, Takes};
use protocol::{phrase, words::Phrase};

impl Tournament {
    /// What stands above the tables. Its first line is the headline.
    pub fn summary(&self, session: &Session) -> Vec<String> {
        let (state, info) = (&self.state, &self.state.info);
        let countdown = self.countdown(session.now);
        let countdown = countdown
            .map_or_default(|(what, left)| format!(" · {} {}", session.say(&what), clock_text(left)));
        let podium: Vec<_> = state.podium().map(|row| format!("{}. {}", row.place, row.label())).collect();
        let is_gathering = info.status == RoomStatus::Waiting && self.is_directed_here(session);
        let for_people = (is_gathering && info.takes != Takes::Programs)
            .then(|| phrase!(tournament_how_to_enter, tournament = self.code()));
        let for_programs = (is_gathering && info.takes != Takes::People)
            .then(|| phrase!(how_programs_enter, tournament = self.code()));
        let advice = session.alias().and_then(|alias| state.advice(alias));
        let mut lines =
            vec![session.say(&state.headline()) + &countdown, info.describe(session.settings.language)];
        lines.extend((!podium.is_empty()).then(|| format!("★ {}", podium.join("   "))));
        lines.extend(for_people.iter().chain(&for_programs).chain(&advice).map(|told| session.say(told)));
        lines
    }

    /// The standings, then the games.
    pub fn rows(&self, session: &Session) -> Vec<Row> {
        let language = session.settings.language;
        if self.state.standings.is_empty() {
            return vec![Row::plain(session.say(&phrase!(no_entrants)))];
        }
        let headings = [
            phrase!(column_place),
            phrase!(column_alias),
            phrase!(column_points),
            phrase!(column_buchholz),
            phrase!(column_sb),
        ];
        let standings = self.state.standings.iter().map(|row| standing(session, row));
        let mut rows = table(&headings, standings.collect(), language);
        for (row, placing) in rows.iter_mut().skip(1).zip(&self.state.standings) {
            row.is_strong = session.identity.is(&placing.alias);
        }
        let boards: Vec<_> = self.state.boards().map(|pairing| board(session, pairing)).collect();
        if !boards.is_empty() {
            let headings = [phrase!(column_place), phrase!(tournament_boards), phrase!(column_result)];
            rows.push(Row::default());
            rows.extend(table(&headings, boards, language));
        }
        rows
    }
}

fn standing(session: &Session, row: &Placing) -> (Vec<String>, Option<Action>) {
    let remark = row.state.remark().map_or_default(|remark| format!(" ({})", session.say(&remark)));
    let scores = [row.points, row.buchholz, row.sonneborn_berger].map(points_text);
    let cells = [row.place.to_string(), format!("{}{remark}", row.label())].into_iter().chain(scores);
    (cells.collect(), Some(VisitorAction::Profile { alias: row.alias.clone(), offset: 0 }.into()))
}

fn board(session: &Session, pairing: &PairingInfo) -> (Vec<String>, Option<Action>) {
    let pending = || -> Phrase {
        if pairing.is_in_play() { phrase!(tournament_in_play) } else { phrase!(tournament_to_come) }
    };
    let result = pairing.result.as_ref();
    let result =
        result.map_or_else(|| session.say(&pending()), |award| award.text(session.settings.language));
    let watch = pairing.room.map(|room| VisitorAction::Watch(Some(room.into())).into());
    (vec![pairing.number.to_string(), pairing.names().join(" – "), result], watch)
}
