"""The routes under /api/."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path
from django.views.decorators.http import require_safe
from django.views.defaults import page_not_found
from drf_spectacular.views import SpectacularSwaggerSplitView

from console.api import bots, conversations, drafts, files, knowledge, records, review, versions
from console.api.description import description

_OF_A_BOT = {
    "": bots.OneBot,
    "knowledge/": knowledge.Kinds,
    "knowledge/<str:kind>/": knowledge.Entries,
    "knowledge/<str:kind>/<path:key>/": knowledge.Entry,
    "faults/": knowledge.Faults,
    "versions/": versions.Versions,
    "versions/<int:number>/": versions.OneVersion,
    "versions/<int:number>/changes/": versions.VersionChanges,
    "versions/<int:number>/undo/": versions.Undo,
    "drafts/": drafts.Drafts,
    "drafts/<int:id>/": drafts.OneDraft,
    "drafts/<int:id>/changes/": drafts.DraftChanges,
    "drafts/<int:id>/publish/": drafts.PublishDraft,
    "drafts/<int:id>/approve/": drafts.ApproveDraft,
    "files/": files.PublishFiles,
    "files/preview/": files.PreviewFiles,
    "export/<str:name>": files.Export,
    "conversations/": conversations.Conversations,
    "conversations/<int:id>/": conversations.OneConversation,
    "conversations/<int:id>/turns/": conversations.ConversationTurns,
    "conversations/<int:id>/turns/<int:number>/": conversations.OneTurn,
    "conversations/<int:id>/facts/": conversations.Facts,
    "turns/": conversations.Turns,
    "records/": records.Records,
    "records/<int:id>/": records.OneRecord,
    "bookings/": records.Bookings,
    "bookings/export.csv": records.BookingsFile,
    "bookings/<str:reference>/": records.OneBooking,
    "bookings/<str:reference>/status/": records.BookingStatus,
    "review/": review.Queue,
    "review/<int:id>/": review.Item,
    "review/groups/": review.Groups,
    "review/groups/close/": review.CloseGroup,
}

urlpatterns = [
    path("v1/bots/", bots.Bots.as_view()),
    path(
        "v1/bots/<slug:bot>/",
        include([path(route, view.as_view()) for route, view in _OF_A_BOT.items()]),
    ),
    path("schema/", description, name="api-schema"),
    path(
        "docs/",
        require_safe(SpectacularSwaggerSplitView.as_view(url_name="api-schema")),
        name="api-docs",
    ),
]


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route. See /api/docs/."}, status=404)
    return page_not_found(request, exception)
