//! The frames under the messages, as client libraries other than ours may send them.

use crate::fixture::{TestServer, soon};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::frame::{CloseFrame, Frame};
use tokio_tungstenite::{WebSocketStream, client_async};

type Socket = WebSocketStream<TcpStream>;

/// Connects, and sends all of `frames` in one write.
async fn sends(server: &TestServer, frames: impl IntoIterator<Item = Message>) -> Socket {
    let stream = TcpStream::connect(server.address).await.unwrap();
    let (mut socket, _) = client_async(format!("ws://{}/ws", server.address), stream).await.unwrap();
    for frame in frames {
        socket.feed(frame).await.unwrap();
    }
    socket.flush().await.unwrap();
    socket
}

async fn next(socket: &mut Socket) -> Message {
    soon("a frame", socket.next()).await.unwrap().unwrap()
}

async fn next_json(socket: &mut Socket) -> Value {
    serde_json::from_str(next(socket).await.to_text().unwrap()).unwrap()
}

fn part(bytes: &[u8], kind: Data, is_last: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), is_last))
}

#[tokio::test]
async fn a_ping_in_the_middle_of_a_split_message_is_answered_at_once() {
    let server = TestServer::start().await;

    let mut socket =
        sends(&server, [part(br#"{"type":"pi"#, Data::Text, false), Message::Ping("hey".into())]).await;

    assert_eq!(next(&mut socket).await, Message::Pong("hey".into()));
    socket.send(part(br#"ng","id":4}"#, Data::Continue, true)).await.unwrap();
    assert_eq!(next_json(&mut socket).await, json!({"type": "pong", "id": 4}));
}

#[tokio::test]
async fn requests_that_arrive_with_a_farewell_are_answered_before_it() {
    let server = TestServer::start().await;
    // Of many lengths, so that they end at every place in the server's reads.
    let requests =
        (0..40).map(|id| format!("{:1$}", json!({"type": "ping", "id": id}).to_string(), 13 * id).into());
    let farewell = Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "bye".into() }));

    let mut socket = sends(&server, requests.chain([farewell.clone()])).await;

    for id in 0..40 {
        assert_eq!(next_json(&mut socket).await, json!({"type": "pong", "id": id}));
    }
    assert_eq!(next(&mut socket).await, farewell);
}

#[tokio::test]
async fn text_that_is_not_utf_8_closes_the_connection_with_its_cause() {
    let server = TestServer::start().await;

    let mut socket = sends(&server, [part(b"{\"type\":\"\xf1\"}", Data::Text, true)]).await;

    std::assert_matches!(
        next(&mut socket).await,
        Message::Close(Some(CloseFrame { code: CloseCode::Invalid, .. }))
    );
}
