//! The stub model's HTTP side. It hands each request over, and sends back whatever it is given.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use understudy_scenarios::profile::{Refusal, Tokens};
use understudy_scenarios::transcript::MAX_LINE_BYTES;

use super::dialect::{Dialect, Piece};

/// Listens until it is dropped.
pub struct Server {
    pub url: String,
    _stop: oneshot::Sender<()>,
}

/// A request that waits for its reply. Dropping it ends the reply.
pub struct Request {
    pub path: String,
    pub body: Value,
    /// `None` for an endpoint that the stub does not have.
    pub dialect: Option<Dialect>,
    pub has_text: bool,
    has_called: bool,
    reply: mpsc::UnboundedSender<Result<Piece, Refusal>>,
}

impl Server {
    pub fn start(hand_over: impl Fn(Request) + Send + Sync + 'static) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let url = format!("http://{}", listener.local_addr()?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let hand_over = Arc::new(hand_over);
        let serve = move |uri: Uri, body: Bytes| {
            let (reply, pieces) = mpsc::unbounded_channel();
            let (path, body) = (uri.path().to_owned(), serde_json::from_slice(&body));
            let body: Value = body.unwrap_or_default();
            let (wanted, model) = (Dialect::of(&path, &body), body["model"].clone());
            let dialect = wanted.map(|(dialect, _)| dialect);
            hand_over(Request { path, body, dialect, has_text: false, has_called: false, reply });
            respond(wanted, model, pieces)
        };
        let router = Router::new().fallback(serve).layer(DefaultBodyLimit::max(MAX_LINE_BYTES));
        let (stop, stopped) = oneshot::channel();
        runtime.spawn(axum::serve(listener, router).into_future());
        std::thread::spawn(move || runtime.block_on(stopped));
        Ok(Self { url, _stop: stop })
    }
}

async fn respond(
    wanted: Option<(Dialect, bool)>,
    model: Value,
    mut pieces: mpsc::UnboundedReceiver<Result<Piece, Refusal>>,
) -> Response {
    let (first, (dialect, streams)) = match (pieces.recv().await, wanted) {
        (Some(Ok(first)), Some(wanted)) => (first, wanted),
        (Some(Err(Refusal { status, headers, body })), _) => {
            let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
            let pair = |(name, value): (String, String)| {
                Some((name.parse::<header::HeaderName>().ok()?, value.parse().ok()?))
            };
            let headers: HeaderMap = headers.into_iter().filter_map(pair).collect();
            return (status, headers, Json(body)).into_response();
        }
        _ => {
            let error = json!({"code": 400, "message": "The stub model has no reply to this."});
            return (StatusCode::BAD_REQUEST, Json(json!({"error": error}))).into_response();
        }
    };
    let rest = stream::poll_fn(move |context| {
        pieces.poll_recv(context).map(|piece| piece.and_then(Result::ok))
    });
    let pieces = stream::iter([first]).chain(rest);
    if !streams {
        let pieces: Vec<Piece> = pieces.collect().await;
        return Json(dialect.body(&model, &pieces, false)).into_response();
    }
    let events = pieces.map(move |piece| Ok::<_, Infallible>(dialect.event(&model, &piece)));
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(events)).into_response()
}

impl Request {
    pub fn tools(&self) -> Vec<&str> {
        self.dialect.map(|dialect| dialect.tools(&self.body)).unwrap_or_default()
    }

    /// What the agent has added since the model's last reply, as JSON.
    pub fn news(&self) -> String {
        json!(self.dialect.map(|dialect| dialect.news(&self.body))).to_string()
    }

    pub fn is_abandoned(&self) -> bool {
        self.reply.is_closed()
    }

    pub fn send(&mut self, piece: Piece) {
        self.has_text |= matches!(piece, Piece::Text(_));
        self.has_called |= matches!(piece, Piece::Call { .. });
        let _ = self.reply.send(Ok(piece));
    }

    pub fn finish(mut self, tokens: Tokens) {
        self.send(Piece::End { tokens, has_called: self.has_called });
    }

    pub fn refuse(self, refusal: Refusal) {
        let _ = self.reply.send(Err(refusal));
    }
}
