//! An agent on the official SDK. Usage: `rust-agent COUNT TEXT`. It answers each prompt with COUNT chunks of TEXT.

use std::error::Error;

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    ContentChunk, InitializeRequest, InitializeResponse, NewSessionRequest, NewSessionResponse,
    PromptRequest, PromptResponse, SessionNotification, SessionUpdate, StopReason,
};
use agent_client_protocol::{Agent, Client, Stdio, on_receive_request};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, count, text] = &*arguments else { return Err("usage: rust-agent COUNT TEXT".into()) };
    let chunks: usize = count.parse()?;

    Agent
        .v1()
        .on_receive_request(
            async |_: InitializeRequest, responder, _| {
                responder.respond(InitializeResponse::new(ProtocolVersion::V1))
            },
            on_receive_request!(),
        )
        .on_receive_request(
            async |_: NewSessionRequest, responder, _| {
                responder.respond(NewSessionResponse::new("s1"))
            },
            on_receive_request!(),
        )
        .on_receive_request(
            async |prompt: PromptRequest, responder, connection: ConnectionTo<Client>| {
                let (client, text) = (connection.clone(), text.clone());
                // A handler holds the SDK's dispatch loop, so long work goes in a task.
                connection.spawn(async move {
                    for _ in 0..chunks {
                        let chunk = ContentChunk::new(text.clone().into());
                        client.send_notification(SessionNotification::new(
                            prompt.session_id.clone(),
                            SessionUpdate::AgentMessageChunk(chunk),
                        ))?;
                    }
                    responder.respond(PromptResponse::new(StopReason::EndTurn))
                })
            },
            on_receive_request!(),
        )
        .connect_to(Stdio::new())
        .await?;
    Ok(())
}
