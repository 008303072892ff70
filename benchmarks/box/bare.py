"""The baselines: a program that imports pygame and gpiozero and shows a frame, or goes on to
redraw it at 60 fps."""

import sys
import time

import gpiozero  # noqa: F401
import pygame

pygame.display.init()
glass = pygame.display.set_mode((1024, 600))
picture = glass.copy()
picture.fill("darkgreen")
glass.blit(picture, (0, 0))
pygame.display.flip()
print("frame", flush=True)
beat = pygame.time.Clock()
while sys.argv[1:] == ["redraw"] and not pygame.event.peek(pygame.QUIT):
    pygame.event.clear()
    glass.blit(picture, (0, 0))
    pygame.display.flip()
    beat.tick(60)
time.sleep(0 if sys.argv[1:] else 5)  # long enough to be measured
