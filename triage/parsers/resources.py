"""How a Kubernetes object is named. Recoveries are matched to errors by this name."""


def resource_name(kind: str | None, namespace: str | None, name: str) -> str:
    """`Deployment shop/api`, without the parts that are not known."""
    path = f"{namespace}/{name}" if namespace else name
    return f"{kind} {path}" if kind else path
