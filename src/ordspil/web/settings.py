"""How a server is set up: by the flags of `ordspil serve`, or by ORDSPIL_… in the environment."""

from ipaddress import ip_network
from typing import Any

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from ordspil.errors import BadInput
from ordspil.players.alerts.endpoints import read_origins
from ordspil.web import contact

PREFIX = "ORDSPIL_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str | None = None
    workers: int = Field(1, ge=1, le=64)
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s?#@]+/?$")
    trusted_proxy: str | None = None
    contact_name: str | None = None
    contact_address: str | None = None
    rate_limits: bool = True
    review_effort: float = Field(1, gt=0, le=10)
    push_origins: str | None = None
    metrics_port: int | None = Field(None, ge=0, le=65535)
    metrics_host: str = "127.0.0.1"

    @field_validator("trusted_proxy")
    @classmethod
    def _holds_addresses(cls, value: str | None) -> str | None:
        for network in value.split(",") if value else ():
            ip_network(network.strip())
        return value

    @field_validator("contact_name")
    @classmethod
    def _is_a_name(cls, value: str | None) -> str | None:
        return contact.checked_name(value) if value else value

    @field_validator("contact_address")
    @classmethod
    def _is_an_address(cls, value: str | None) -> str | None:
        return contact.checked_address(value) if value else value

    @field_validator("push_origins")
    @classmethod
    def _holds_origins(cls, value: str | None) -> str | None:
        read_origins(value)
        return value

    @classmethod
    def read(cls, **flags: Any) -> "Settings":
        """The flags that are not None, over the environment. Raises BadInput."""
        try:
            return cls(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][0])
            raise BadInput(f"{name} ({PREFIX}{name.upper()}): {first['msg']}") from error

    def as_environment(self) -> dict[str, str]:
        values = self.model_dump(exclude_none=True)
        return {PREFIX + name.upper(): str(value) for name, value in values.items()}
