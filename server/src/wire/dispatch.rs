//! Which operation each request calls.

use super::Client;
use crate::accounts::{Credentials, not_signed_in};
use crate::live::link::{Account, Frame};
use crate::model::token::{self, TokenHash};
use crate::sessions::PasswordChange;
use crate::study::puzzles::Lead;
use crate::tournaments::{Actor, Window};
use protocol::wire::{Code, Refusal, Reply, Request, Secret, Topic, TournamentState, Welcome};

impl Client {
    /// An operation that is given the asker replies by itself, in order with what it announces.
    pub(super) async fn dispatch(&mut self, request: Request) -> Result<(), Refusal> {
        let (hub, caller, asker) = (self.hub.clone(), self.caller, Some(self.asker()));
        let (accounts, play, lists) = (&hub.accounts, &hub.play, &hub.lists);
        let tournaments = &hub.tournaments;
        match request {
            Request::Ping => self.reply(Reply::Pong),

            Request::Register(form) => self.sign_in(accounts.register(form, caller).await?).await,
            Request::Login { alias, password } => {
                self.sign_in(accounts.log_in(&alias, &password, caller).await?).await
            }
            Request::Resume { token } => self.sign_in(accounts.recognise(token).await?).await,
            Request::Logout => {
                hub.sessions.log_out(&*self.player()?, self.account()?.token, Some(&self.link)).await?;
                self.reply(Reply::Ok)
            }
            Request::Password { password, current } => self.set_password(password, current).await,

            Request::Pass => {
                let Account { player, token } = self.account()?;
                let (pass, life) = accounts.issue_pass(player, token)?;
                self.reply(Reply::Pass { pass, seconds: life.as_secs() })
            }
            Request::Redeem { pass } => self.sign_in(accounts.redeem(&pass).await?).await,

            Request::News { token } => {
                let player = match token {
                    Some(token) => hub.players.adopt(accounts.recognise(token).await?.player),
                    None => self.player()?,
                };
                self.reply(Reply::News(play.news(&player).await?))
            }
            Request::Seen { room } => {
                play.mark_seen(self.player_id()?, room.map(|room| room.parse()).transpose()?).await?;
                self.reply(Reply::Ok)
            }

            Request::Players { online, page } => {
                let (players, total) = lists.players(self.reader()?, online, page).await?;
                self.reply(Reply::Players { players, total })
            }
            Request::Rooms(page) => {
                let (rooms, total) = lists.rooms(self.reader()?, page)?;
                self.reply(Reply::Rooms { rooms, total })
            }
            Request::Ranking(query) => {
                self.reply(Reply::Ranking(lists.ranking(self.reader()?, query).await?))
            }
            Request::Profile { alias } => {
                self.reply(Reply::Profile(lists.profile(self.reader()?, &alias).await?))
            }
            Request::History { alias, page } => {
                let (reader, player) = (self.reader()?, hub.players.named(&alias).await?);
                let (games, total) = lists.history(reader, player.id, page).await?;
                self.reply(Reply::History { alias: player.alias(), games, total })
            }
            Request::Subscribe(topic) => self.subscribe(topic).await,
            Request::Unsubscribe(topic) => {
                self.unsubscribe(&topic);
                self.reply(Reply::Ok)
            }

            Request::Create(create) => play.create(&*self.player()?, create, asker).await.map(drop),
            Request::Seek { game, options, clock } => {
                play.seek(&self.player()?, game, options, clock, asker).await.map(drop)
            }
            Request::Join(room) => play.join(&self.player()?, room, asker).await.map(drop),
            Request::Decline { room } => play.decline(self.player_id()?, &room, asker).await,
            Request::Fill { room, bot } => play.fill(&*self.player()?, &room, bot, asker).await,
            Request::Rematch { room } => play.rematch(&self.player()?, &room, asker).await.map(drop),

            Request::Watch(room) => {
                self.reader()?;
                play.watch(room, self.asker()).await
            }
            Request::Unwatch { room } => {
                self.reader()?;
                play.stop_watching(&self.link, [room.parse().map_err(|why| Code::NotFound.because(why))?])
                    .await;
                self.reply(Reply::Ok)
            }
            Request::Play(order) => play.play(self.player_id()?, &order, asker).await,
            Request::Legal { room } => {
                self.reader()?;
                self.reply(play.legal(&room).await?)
            }
            Request::Claim { room } => play.claim(self.player_id()?, &room, asker).await,

            Request::Hint { room } => self.reply_later(hub.study.hint(self.player_id()?, &room).await?),
            Request::Review { room } => {
                let link = self.link.clone();
                let progress = move |notice| link.send(Frame::of(&notice));
                self.reply_later(hub.study.review(self.player_id()?, &room, progress).await?)
            }
            Request::Analyse { position, plies_left } => {
                self.reply_later(hub.study.analyse(&*self.player()?, &position, plies_left).await?)
            }
            Request::Retry { room, ply, bot } => {
                hub.study.retry(&*self.player()?, &room, ply, bot, asker).await.map(drop)
            }

            Request::Puzzle { puzzle, after, near } => self.set_puzzle(puzzle, Lead { after, near }),
            Request::Solve { puzzle, moves } => self.hand_in(puzzle, &moves).await,
            Request::Progress { alias } => {
                self.reply(Reply::Progress(Box::new(lists.progress(self.reader()?, &alias).await?)))
            }

            Request::Chat { room, text } => play.chat(&*self.player()?, &room, &text, asker).await,
            Request::AllowChat { room, on } => play.allow_chat(&*self.player()?, &room, on, asker).await,
            Request::Mute { alias, on } => {
                play.mute(&*self.player()?, &alias, on).await?;
                self.reply(Reply::Ok)
            }

            Request::Tournaments => {
                self.reply(Reply::Tournaments { tournaments: lists.tournaments(self.reader()?).await? })
            }
            Request::Tournament { tournament, offset } => {
                self.show(lists.tournament(self.reader()?, &tournament, Window::Asked(offset)).await?)
            }
            Request::Organise(wanted) => self.show(hub.host.organise(self.player_id()?, wanted).await?),
            Request::Enter { tournament, alias } => self.show(match alias {
                None => tournaments.enter(self.player_id()?, &tournament).await?,
                Some(alias) => tournaments.readmit(self.actor()?, &tournament, &alias).await?,
            }),
            Request::Withdraw { tournament, alias } => self.show(match alias {
                None => tournaments.withdraw(self.player_id()?, &tournament).await?,
                Some(alias) => tournaments.remove(self.actor()?, &tournament, &alias).await?,
            }),
            Request::Start { tournament } => self.show(tournaments.start(self.actor()?, &tournament).await?),
            Request::Hold { tournament, on } => {
                self.show(tournaments.hold(self.actor()?, &tournament, on).await?)
            }
            Request::End { tournament } => self.show(tournaments.end(self.actor()?, &tournament).await?),
            Request::Adjudicate { tournament, number, winners } => {
                self.show(tournaments.adjudicate(self.actor()?, &tournament, number, &winners).await?)
            }

            Request::Admin { key, command } => {
                let powers = hub.host.unlock(&key)?;
                self.is_host = true;
                let reply =
                    super::admin::carry_out(&powers, command, &mut self.class_list, self.language).await?;
                self.reply(reply)
            }
        }
    }

    fn reply(&self, reply: Reply) -> Result<(), Refusal> {
        self.asker().reply(&reply);
        Ok(())
    }

    fn show(&self, tournament: TournamentState) -> Result<(), Refusal> {
        self.reply(Reply::Tournament(Box::new(tournament)))
    }

    fn actor(&self) -> Result<Actor, Refusal> {
        self.player_id().map(Actor::Player)
    }

    fn account(&self) -> Result<Account, Refusal> {
        self.link.account().ok_or_else(not_signed_in)
    }

    async fn sign_in(&self, credentials: Credentials) -> Result<(), Refusal> {
        self.hub.sessions.sign_in(self.asker(), credentials, true).await;
        Ok(())
    }

    async fn set_password(&self, password: Secret, current: Option<Secret>) -> Result<(), Refusal> {
        let (player, old_token, token) = (self.player()?, self.account()?.token, token::fresh());
        let change = PasswordChange { password, current, old_token, new_token: TokenHash::of(&token) };
        self.hub.sessions.change_password(&player, change, self.caller, Some(&self.link)).await?;
        let (alias, rooms) = (player.alias(), player.rooms_where(|_| true));
        self.reply(Reply::Welcome(Welcome {
            alias,
            token: Some(token),
            rooms,
            has_password: true,
            program: player.is_program,
        }))
    }

    async fn subscribe(&mut self, topic: Topic) -> Result<(), Refusal> {
        let subscription = self.hub.lists.follow(self.reader()?, topic, self.asker()).await?;
        self.unsubscribe(&topic);
        self.subscriptions.push((topic, subscription));
        Ok(())
    }

    fn unsubscribe(&mut self, topic: &Topic) {
        self.subscriptions.retain(|(other, _)| !other.is_of_a_kind_with(topic));
    }
}
