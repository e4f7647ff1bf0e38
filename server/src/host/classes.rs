//! Classes: importing a list, login cards, who is online, and entering a group in a tournament.

use super::{Host, Powers};
use crate::model::class::{Member, card, enrol};
use crate::model::{PlayerId, alphabet::sort_key, room::Role};
use crate::store::AccountChange;
use protocol::wire::{Account, Code, LoginCard, Organise, Pupil, Refusal, Revocation, TournamentState};
use protocol::{phrase, text::excerpt, words::Language};

fn login_card(Member { alias, name, group, card, .. }: Member) -> LoginCard {
    LoginCard { alias, name, group, password: card }
}

impl Host {
    pub(super) fn account(&self, member: Member) -> Account {
        let player = self.players.if_loaded(member.id);
        let online = player.as_ref().is_some_and(|player| player.is_online());
        let playing =
            player.filter(|_| online).map_or_default(|it| it.rooms_where(|role| role == Role::Playing));
        let Member { alias, name, age, has_password, banned, program, group, .. } = member;
        Account { alias, name, age, has_password, banned, program, group, online, playing }
    }

    /// Those of a group, or else everyone, by group and name.
    pub(super) async fn members(&self, group: Option<&str>) -> Result<Vec<Member>, Refusal> {
        let mut members = self.store.members().await?;
        if let Some(group) = group {
            members.retain(|member| member.is_in(group));
            if members.is_empty() {
                return Err(Code::NotFound.because(phrase!(no_such_group, group = excerpt(group))));
            }
        }
        members.sort_by_cached_key(|it| {
            (it.group.is_none(), it.group.as_deref().map(sort_key), sort_key(&it.name))
        });
        Ok(members)
    }
}

impl Powers<'_> {
    /// Refuses a list that is too long, before the rest of it comes.
    pub fn check_class_size(&self, pupils: usize) -> Result<(), Refusal> {
        let most = self.0.config.limits.class_pupils.count();
        (pupils <= most).ok_or_else(|| phrase!(too_many_pupils, max = most).into())
    }

    /// Makes all the missing accounts or none. Returns everyone's card, and how many are new.
    pub async fn import(
        &self,
        pupils: &[Pupil],
        language: Language,
    ) -> Result<(Vec<LoginCard>, usize), Refusal> {
        self.check_class_size(pupils.len())?;
        let store = &self.0.store;
        loop {
            let rows = enrol(pupils, &store.members().await?, language)?;
            let added = rows.iter().filter(|row| row.known.is_none()).count();
            // Someone may have taken an alias meanwhile, perhaps this same list sent twice.
            if let Some(players) = store.enrol(rows).await? {
                tracing::info!(added, "the host imports a class");
                return Ok((
                    store.members_among(&players).await?.into_iter().map(login_card).collect(),
                    added,
                ));
            }
        }
    }

    /// The players of a group, or else all of them.
    pub async fn roll(&self, group: Option<&str>) -> Result<Vec<Account>, Refusal> {
        Ok(self.0.members(group).await?.into_iter().map(|member| self.0.account(member)).collect())
    }

    pub async fn groups(&self) -> Result<Vec<String>, Refusal> {
        let mut groups = self.0.store.groups().await?;
        groups.sort_by_cached_key(|group| sort_key(group));
        Ok(groups)
    }

    pub async fn online(&self) -> Result<Vec<Account>, Refusal> {
        Ok(self.roll(None).await?.into_iter().filter(|account| account.online).collect())
    }

    pub async fn cards(&self, group: Option<&str>) -> Result<Vec<LoginCard>, Refusal> {
        Ok(self.0.members(group).await?.into_iter().filter(|member| !member.banned).map(login_card).collect())
    }

    /// Puts a new card in place of the player's card or password, and revokes their tokens.
    pub async fn replace_card(&self, alias: &str) -> Result<Vec<LoginCard>, Refusal> {
        let (host, player) = (self.0, self.0.players.named_exactly(alias).await?);
        host.store
            .change_account(player.id, AccountChange::Password { hash: card::fresh(), token: None })
            .await?;
        tracing::info!(player = player.id, "the host replaces a card");
        host.sessions.eject_all(&player, Revocation::Reset, |_| true).await;
        Ok(host.store.members_among(&[player.id]).await?.into_iter().map(login_card).collect())
    }

    pub async fn enter_group(
        &self,
        tournament: &str,
        group: &str,
        only_online: bool,
    ) -> Result<TournamentState, Refusal> {
        let is_wanted =
            |member: &&Member| !member.banned && (!only_online || self.0.players.is_online(&member.alias));
        let players: Vec<_> =
            self.0.members(Some(group)).await?.iter().filter(is_wanted).map(|member| member.id).collect();
        self.0.tournaments.enter_all(&players, tournament).await
    }
}

impl Host {
    /// Anyone may organise a tournament. Only a host may keep it for a group, which is then entered.
    pub async fn organise(
        &self,
        organiser: PlayerId,
        mut wanted: Organise,
    ) -> Result<TournamentState, Refusal> {
        let Some(group) = wanted.group.take() else {
            return self.tournaments.organise(organiser, wanted).await;
        };
        let powers = self.powers_of(Some(organiser))?;
        wanted.group = self.members(Some(&group)).await?.swap_remove(0).group;
        let code = self.tournaments.organise(organiser, wanted).await?.info.tournament;
        powers.enter_group(&code.to_string(), &group, false).await
    }
}
