//! Understudy's scenario, profile and transcript formats, and its corpus.
