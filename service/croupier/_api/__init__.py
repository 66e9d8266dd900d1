"""The RPCs. Handlers translate and authorise; `rpc` wraps them once for every transport."""
