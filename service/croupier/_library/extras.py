def missing_extra(name: str) -> str:
    """The advice names the checkout, as the package is not on PyPI."""
    return f"needs the extra croupier[{name}]; in the checkout, run: pip install '.[{name}]'"
