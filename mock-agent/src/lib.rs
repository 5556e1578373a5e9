//! A mock ACP agent that plays scenarios and transcripts.
