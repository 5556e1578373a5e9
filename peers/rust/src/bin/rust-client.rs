//! A client on the official SDK. Usage: `rust-client PROMPT AGENT [ARGUMENT...]`. It prints the reply when the turn ends.

use std::error::Error;

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    ContentBlock, ContentChunk, InitializeRequest, NewSessionRequest, PermissionOptionKind,
    PromptRequest, RequestPermissionOutcome, RequestPermissionRequest, RequestPermissionResponse,
    SelectedPermissionOutcome, SessionNotification, SessionUpdate,
};
use agent_client_protocol::{
    AcpAgent, AcpAgentConfig, Agent, Client, on_receive_notification, on_receive_request,
};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, prompt, command, rest @ ..] = &*arguments else {
        return Err("usage: rust-client PROMPT AGENT [ARGUMENT...]".into());
    };
    let process = AcpAgent::new(AcpAgentConfig::new(command).args(rest));
    let cwd = std::env::current_dir()?;
    let mut reply = String::new();

    Client
        .v1()
        .on_receive_notification(
            async |notification: SessionNotification, _| {
                if let SessionUpdate::AgentMessageChunk(ContentChunk { content, .. }) =
                    notification.update
                    && let ContentBlock::Text(chunk) = content
                {
                    reply += &chunk.text;
                }
                Ok(())
            },
            on_receive_notification!(),
        )
        .on_receive_request(
            async |request: RequestPermissionRequest, responder, _| {
                responder.respond(RequestPermissionResponse::new(allow_once(request)))
            },
            on_receive_request!(),
        )
        .connect_with(process, async |agent: ConnectionTo<Agent>| {
            agent.send_request(InitializeRequest::new(ProtocolVersion::V1)).block_task().await?;
            let session = agent.send_request(NewSessionRequest::new(cwd)).block_task().await?;
            let request = PromptRequest::new(session.session_id, vec![prompt.clone().into()]);
            agent.send_request(request).block_task().await
        })
        .await?;
    println!("{reply}");
    Ok(())
}

fn allow_once(request: RequestPermissionRequest) -> RequestPermissionOutcome {
    match request.options.into_iter().find(|it| it.kind == PermissionOptionKind::AllowOnce) {
        Some(option) => {
            RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(option.option_id))
        }
        None => RequestPermissionOutcome::Cancelled,
    }
}
