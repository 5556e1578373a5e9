//! Understudy's results model and its JSON, JUnit and Markdown reports.
