"""Every route."""

from django.urls import include, path
from django.views.generic import RedirectView

from bots import health, recommendations, rest, web_chat
from bots.telegram.webhook import webhook
from console.site import site

urlpatterns = [
    path("api/v1/bots/<slug:bot>/messages/", rest.Messages.as_view(), name="api-messages"),
    path(
        "api/v1/bots/<slug:bot>/recommendations/",
        recommendations.Recommendations.as_view(),
        name="api-recommendations",
    ),
    path("api/", include("console.api.urls")),
    path("telegram/<int:telegram_id>/", webhook, name="telegram-webhook"),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", health.metrics),
    path("chat/<slug:bot>/", web_chat.page, name="web-chat"),
    path("chat/<slug:bot>/messages/", web_chat.messages, name="web-chat-messages"),
    path("chat/<slug:bot>/messages/<int:turn>/<int:place>/", web_chat.attachment),
    path("admin/", site.urls),
    path("", RedirectView.as_view(pattern_name="admin:index")),
]
handler404 = "console.api.urls.not_found"
