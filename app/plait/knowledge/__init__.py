"""Articles, their index and the reranker."""
