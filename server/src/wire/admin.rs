//! Which of the host's operations each `admin` command calls.

use crate::host::Powers;
use protocol::wire::{Admin, Pupil, Refusal, Reply};
use protocol::words::Language;

pub async fn carry_out(
    host: &Powers<'_>,
    command: Admin,
    class_list: &mut Vec<Pupil>,
    language: Language,
) -> Result<Reply, Refusal> {
    match command {
        Admin::Players(page) => {
            host.accounts(page).await.map(|(accounts, total)| Reply::Accounts { accounts, total })
        }
        Admin::Reset { alias } => {
            host.reset(&alias).await.map(|(alias, password)| Reply::Password { alias, password })
        }
        Admin::Ban { alias, on } => host.ban(&alias, on).await.map(|()| Reply::Ok),
        Admin::Erase { alias } => host.erase(&alias).await.map(|()| Reply::Ok),
        Admin::Void { room } => host.void(&room).await.map(|()| Reply::Ok),
        Admin::Invite { anywhere } => host.invite(anywhere).await.map(Reply::Invitation),
        Admin::Guests => {
            Ok(Reply::Guests { playing: host.guests_playing(), pending: host.games_pending().await? })
        }
        Admin::Link => host.link().await.map(|(url, minutes)| Reply::HostLink { url, minutes }),
        Admin::Dismiss { alias } => host.dismiss(&alias).await.map(|()| Reply::Ok),
        Admin::Import { pupils, more: true } => {
            // A list that is too long stays so, and its last part is refused too.
            host.check_class_size(class_list.len())?;
            class_list.extend(pupils);
            Ok(Reply::Ok)
        }
        Admin::Import { pupils, more: false } => {
            let (cards, added) =
                host.import(&[std::mem::take(class_list), pupils].concat(), language).await?;
            Ok(Reply::Cards { cards, added: Some(added) })
        }
        Admin::Cards { group } => {
            host.cards(group.as_deref()).await.map(|cards| Reply::Cards { cards, added: None })
        }
        Admin::Card { alias } => {
            host.replace_card(&alias).await.map(|cards| Reply::Cards { cards, added: None })
        }
        Admin::Online => {
            host.online().await.map(|accounts| Reply::Accounts { total: accounts.len(), accounts })
        }
        Admin::Enter { tournament, group, online } => host
            .enter_group(&tournament, &group, online)
            .await
            .map(|state| Reply::Tournament(Box::new(state))),
        Admin::Shared { on } => host.set_shared_computers(on).await.map(|()| Reply::Ok),
        Admin::Results(query) => host.results(&query).await.map(|results| Reply::Results { results }),
        Admin::Games { tournament, offset } => host
            .games(&tournament, offset)
            .await
            .map(|(records, next)| Reply::Games { lines: records.lines().map(String::from).collect(), next }),
    }
}
