//! What the request that opens a connection says of it, whether it goes on as a WebSocket or by polling.

use crate::hub::Hub;
use crate::web::{TablePainter, Visit, cookies};
use crate::wire::Client;
use axum::http::{HeaderMap, Uri};
use protocol::wire::Secret;
use std::sync::Arc;

pub struct Arrival {
    visit: Visit,
    is_guest: bool,
    session: Option<Secret>,
    /// The site's own pages give `?page=`, followed by the code of the room that they show, if any.
    page: Option<String>,
}

impl Arrival {
    pub fn new(hub: &Hub, visit: &Visit, is_guest: bool, uri: &Uri, headers: &HeaderMap) -> Self {
        // Only this site's own pages may act on the cookie, and a browser always says whose page it is.
        let session = cookies::session(hub, headers).filter(|_| visit.is_same_origin == Some(true));
        let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
        let page = query.find(|(name, _)| name == "page").map(|(_, room)| room.into_owned());
        Self { visit: visit.clone(), is_guest, session: session.map(|cookie| cookie.token), page }
    }

    pub async fn into_client(self, hub: &Arc<Hub>) -> Client {
        let Self { visit, is_guest, session, page } = self;
        let mut client = Client::new(hub.clone(), visit.caller, is_guest, visit.language);
        client.is_page = page.is_some();
        if let Some(token) = session {
            client.resume_by_cookie(token).await;
        }
        let may_read = hub.lists.admit(client.link.player_id(), false).is_ok();
        if let Some(room) = page.filter(|_| may_read).and_then(|room| room.parse().ok()) {
            let painter = TablePainter::new(visit.root, &hub.config);
            if let Err(refusal) = hub.play.watch_as_page(room, &client.link, visit.language, painter).await {
                client.refuse_unread("", refusal);
            }
        }
        client
    }
}
