"""OAuth 2, by which a third-party app gets a token. docs/oauth.md describes it."""
