def missing_extra(name: str) -> str:
    """Says how to install an optional extra: from the checkout, as the package is not on PyPI."""
    return f"needs the extra croupier[{name}]; in the checkout, run: pip install '.[{name}]'"
