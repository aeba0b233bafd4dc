"""What most routes need: the house, and the device that is calling."""

from typing import Annotated

from fastapi import Depends, Request

from ..storage.households import Device
from .house import House, house_of


async def _house(request: Request) -> House:
    return house_of(request)


async def _device(request: Request) -> Device:
    return house_of(request).device(request)


TheHouse = Annotated[House, Depends(_house)]
Visitor = Annotated[Device, Depends(_device)]
