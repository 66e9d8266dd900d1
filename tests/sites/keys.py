"""The API keys of two test sites. The first site has two keys, as during a key rotation."""

KEY, NEW_KEY = "first-key-0123456789", "rotated-key-0123456789=="
RIVAL_KEY, ADMIN_KEY = "rival-key-0123456789", "admin-key-0123456789"
CREATE_KEY = "typed-key-0123456789"
FLAGS = [
    *("--site-keys", f"first={KEY},first={NEW_KEY},rival={RIVAL_KEY}"),
    *("--create-keys", CREATE_KEY, "--admin-keys", ADMIN_KEY),
]
