//! Which of the host's operations each `admin` command calls.

use crate::host::Powers;
use protocol::wire::{Admin, Refusal, Reply};

pub async fn carry_out(host: &Powers<'_>, command: Admin) -> Result<Reply, Refusal> {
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
        Admin::Invite => host.invite().await.map(Reply::Invitation),
        Admin::Guests => Ok(Reply::Guests { playing: host.guests_playing() }),
    }
}
