//! Results with real names: a tournament's standings, or a group's ranking over a period.

use super::Powers;
use crate::model::class::Member;
use crate::tournaments::{Actor, Window};
use protocol::wire::{Placing, Refusal, ResultRow, ResultsQuery};
use protocol::{phrase, text::excerpt};
use std::collections::HashMap;

impl Powers<'_> {
    pub async fn results(&self, query: &ResultsQuery) -> Result<Vec<ResultRow>, Refusal> {
        let members = self.0.members(query.group.as_deref()).await?;
        match query {
            ResultsQuery { tournament: None, .. } => self.ranking(members, query).await,
            ResultsQuery { tournament: Some(code), game: None, since: None, until: None, group } => {
                let mut rows = self.standings(members, code).await?;
                rows.retain(|row| group.is_none() || row.group.is_some());
                Ok(rows)
            }
            _ => Err(phrase!(tournament_or_period).into()),
        }
    }

    /// Whoever is not among `members` has no name and no group.
    async fn standings(&self, members: Vec<Member>, code: &str) -> Result<Vec<ResultRow>, Refusal> {
        let mut members: HashMap<_, _> =
            members.into_iter().map(|it| (it.alias, (it.name, it.group))).collect();
        let row = |Placing {
                       place,
                       alias,
                       points,
                       buchholz,
                       sonneborn_berger,
                       games,
                       wins,
                       draws,
                       program,
                       ..
                   }| {
            let (name, group) = members.remove(&alias).unwrap_or_default();
            let alias = protocol::player::marked(&alias, program);
            let (buchholz, sonneborn_berger) = (Some(buchholz), Some(sonneborn_berger));
            ResultRow { place, alias, name, group, games, wins, draws, points, buchholz, sonneborn_berger }
        };
        Ok(self.0.tournaments.state(code, Window::Latest).await?.standings.into_iter().map(row).collect())
    }

    async fn ranking(&self, members: Vec<Member>, query: &ResultsQuery) -> Result<Vec<ResultRow>, Refusal> {
        let (store, since, until) = (&self.0.store, query.since.as_deref(), query.until.as_deref());
        for day in since.into_iter().chain(until) {
            store.is_day(day).await?.ok_or_else(|| phrase!(bad_day, text = excerpt(day)))?;
        }
        let players = members.iter().map(|member| member.id).collect();
        let scores = store.scores_between(players, query.game.unwrap_or_default(), since, until).await?;
        let row = |Member { id, alias, name, group, .. }| {
            let [games, wins, draws] = scores.get(&id).copied().unwrap_or_default();
            let points = f64::from(wins) + f64::from(draws) / 2.0;
            ResultRow { alias, name, group, games, wins, draws, points, ..ResultRow::default() }
        };
        let mut rows: Vec<_> =
            members.into_iter().filter(|member| !member.banned && !member.program).map(row).collect();
        rows.sort_by(|one, other| other.points.total_cmp(&one.points));
        let mut place = 1;
        for level in rows.chunk_by_mut(|one, other| one.points == other.points) {
            level.iter_mut().for_each(|row| row.place = place);
            place += level.len();
        }
        Ok(rows)
    }

    /// A page of the records of a tournament's games, and where the next starts.
    pub async fn games(&self, tournament: &str, offset: usize) -> Result<(String, Option<usize>), Refusal> {
        self.0.tournaments.records(Actor::Host, tournament, offset).await
    }
}
