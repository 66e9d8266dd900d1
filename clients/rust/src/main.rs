//! An entrant for any game. It reads CROUPIER_ADDRESS and CROUPIER_TOKEN, as a tournament sets them.

mod search;

use std::error::Error;

use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::Endpoint;

use pb::bot_service_client::BotServiceClient;
use pb::play_request::Kind;

#[allow(clippy::all, dead_code)]
mod pb {
    tonic::include_proto!("croupier.v1");
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let setting = |name| std::env::var(name).map_err(|_| format!("set {name}"));
    let (address, token) = (setting("CROUPIER_ADDRESS")?, setting("CROUPIER_TOKEN")?);
    let channel = Endpoint::from_shared(format!("http://{address}"))?.connect().await?;

    let (outbox, requests) = mpsc::unbounded_channel();
    let send = |kind| {
        outbox.send(pb::PlayRequest { kind: Some(kind) }).map_err(|_| "the stream has ended")
    };
    send(Kind::Hello(pb::Hello {
        token,
        max_batch: 64,
        omit_views: true,
        omit_legal_moves: true,
        with_positions: true,
        ..Default::default()
    }))?;
    let requests = UnboundedReceiverStream::new(requests);
    let mut batches = BotServiceClient::new(channel).play(requests).await?.into_inner();

    while let Some(pb::PlayResponse { decisions: Some(batch), .. }) = batches.message().await? {
        for ((position, &seat), &game_id) in
            batch.positions.iter().zip(&batch.seats).zip(&batch.game_ids)
        {
            let action_ids = vec![search::choose(position, seat as u8, game_id)?];
            // Each answer is sent at once, as the server's move timeout restarts at every answer.
            send(Kind::Answers(pb::Answers {
                batch: batch.batch,
                action_ids,
                ..Default::default()
            }))?;
        }
    }
    Ok(())
}
