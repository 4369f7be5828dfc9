"""Gives a template the state of the queue for the model."""

from django import template

from bedside.web.interviews import queue

register = template.Library()
register.simple_tag(queue.overview, name="queue_overview")
