"""A match as a viewer sees it and is told it: views, narration, audits, summaries. Pure."""
