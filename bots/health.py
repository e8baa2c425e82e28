"""Routes for a supervisor or a load balancer."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("the database cannot be reached\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
