//! Dados as two web pages, through a browser that has only a cookie.

use crate::fixture::{Answer, TestServer, http};
use std::net::SocketAddr;

/// What the table's three rows show. A blank die is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Table {
    dice: [usize; 2],
    rolls: [usize; 2],
    games: [usize; 2],
}

struct Browser {
    site: SocketAddr,
    cookie: String,
}

impl Browser {
    fn new(server: &TestServer) -> Self {
        Self { site: server.address, cookie: "none=".into() }
    }

    async fn request(&mut self, request: &str, body: &str) -> Answer {
        let cookie = format!("Cookie: {}", self.cookie);
        let headers = [&cookie, "Content-Type: application/x-www-form-urlencoded", "Accept-Language: es"];
        let answer = http(self.site, request, &headers, body).await;
        if let Some(cookie) = answer.header("set-cookie") {
            self.cookie = cookie.split(';').next().unwrap().into();
        }
        answer
    }

    async fn page(&mut self) -> String {
        self.request("GET /dados", "").await.body
    }

    async fn table(&mut self) -> Table {
        let page = self.page().await;
        let cells = |row: &str, read: fn(&str) -> usize| {
            <[usize; 2]>::try_from(row.split("<td").skip(1).map(read).collect::<Vec<_>>()).unwrap()
        };
        let number = |cell: &str| cell.split(['>', '<']).nth(1).unwrap().trim().parse().unwrap();
        let table = page.split_once("</table>").unwrap().0;
        let [_, dice, rolls, games] = table.split("<tr").collect::<Vec<_>>().try_into().unwrap();
        let dice = cells(dice, |cell| cell.matches("<circle").count());
        Table { dice, rolls: cells(rolls, number), games: cells(games, number) }
    }

    /// Sends something to the second page, and follows its redirect to the first.
    async fn submits(&mut self, method: &str, form: &str) -> Table {
        let answer = self.request(&format!("{method} /dados/accion"), form).await;
        assert_eq!((answer.status, answer.header("location"), &*answer.body), (303, Some("/dados"), ""));
        self.table().await
    }

    async fn presses(&mut self, button: &str) -> Table {
        self.submits("POST", &format!("accion={button}")).await
    }

    /// Rolls until someone has won, checking the counts after each roll.
    async fn plays_a_game(&mut self) -> Table {
        let mut expected = self.table().await;
        while !expected.rolls.contains(&3) {
            let shown = self.presses("tirada").await;
            expected.dice = shown.dice;
            assert!(shown.dice.iter().all(|die| (1..=6).contains(die)));
            if let Some(winner) = (0..2).find(|&seat| shown.dice[seat] > shown.dice[1 - seat]) {
                expected.rolls[winner] += 1;
                expected.games[winner] += usize::from(expected.rolls[winner] == 3);
            }
            assert_eq!(shown, expected);
        }
        expected
    }
}

#[tokio::test]
async fn a_first_visit_shows_blank_dice_and_three_buttons() {
    let server = TestServer::start().await;
    let mut browser = Browser::new(&server);

    assert_eq!(browser.table().await, Table::default());

    let page = browser.page().await;
    for (value, label) in
        [("tirada", "Nueva tirada"), ("partida", "Nueva partida"), ("reiniciar", "Borrar todo")]
    {
        assert!(
            page.contains(&format!(r#"name="accion" value="{value}""#)) && page.contains(label),
            "{label}"
        );
    }
    assert!(page.contains("Tiradas") && page.contains("Partidas") && !page.contains("<script"));
}

#[tokio::test]
async fn the_buttons_roll_to_three_start_a_new_game_and_clear_everything() {
    let mut server = TestServer::start().await;
    let mut browser = Browser::new(&server);

    let won = browser.plays_a_game().await;
    assert!(browser.page().await.contains("gana"));
    assert_eq!(browser.presses("tirada").await, won);
    server.kill_and_restart().await;
    assert_eq!(browser.table().await, won);

    let kept = Table { games: won.games, ..Table::default() };
    assert_eq!(browser.presses("partida").await, kept);
    browser.presses("tirada").await;
    assert_eq!(browser.presses("partida").await, kept);
    assert_eq!(browser.plays_a_game().await.games.iter().sum::<usize>(), 2);
    assert_eq!(browser.presses("reiniciar").await, Table::default());
}

#[tokio::test]
async fn the_second_page_ignores_anything_unexpected() {
    let server = TestServer::start().await;
    let mut browser = Browser::new(&server);
    assert_eq!(browser.presses("tirada").await, Table::default(), "the first page comes first");
    let rolled = browser.presses("tirada").await;

    for form in ["", "accion=", "accion=TIRADA", "accion[]=partida", "accion=partida&accion=tirada", "%ff"] {
        assert_eq!(browser.submits("POST", form).await, rolled, "{form}");
    }
    for method in ["GET", "PUT"] {
        assert_eq!(browser.submits(method, "accion=reiniciar").await, rolled, "{method}");
    }
    let from_elsewhere =
        http(server.address, "POST /dados/accion", &["Origin: https://other.example"], "").await;
    assert_eq!((from_elsewhere.status, from_elsewhere.header("set-cookie")), (403, None));
}

#[tokio::test]
async fn counts_are_neither_shared_nor_forged() {
    let (server, other_server) = tokio::join!(TestServer::start(), TestServer::start());
    let mut honest = Browser::new(&server);
    honest.plays_a_game().await;
    let mut stranger = Browser::new(&server);
    assert_eq!(stranger.table().await, Table::default());

    // The signature of one session on the counts of another.
    let signed = stranger.cookie.find('=').unwrap() + 45;
    stranger.cookie = format!("{}{}", &stranger.cookie[..signed], &honest.cookie[signed..]);
    assert_eq!(stranger.table().await, Table::default());
    honest.site = other_server.address;
    assert_eq!(honest.table().await, Table::default());
}
