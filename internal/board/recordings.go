package board

import (
	"context"
	"net/http"
	"strconv"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
)

var errNoRecording = reason(api.NotFound, "there is no such recording, or it is hidden until its daily challenge closes")

func (b *Board) recording(r *http.Request) (any, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 54)
	if err != nil {
		return nil, errNoRecording
	}
	if err := b.ChargeHeavyRead(r); err != nil {
		return nil, err
	}
	b.fetches <- struct{}{}
	defer func() { <-b.fetches }()
	data, err := b.store.Recording(r.Context(), id, b.host.Now())
	from := b.limits.addressOf(r)
	switch {
	case err != nil:
		return nil, err
	case data == nil:
		return nil, errNoRecording
	case !b.limits.bodies.take(from, len(data)): // a client that reads slowly keeps it in memory
		return nil, errBusy
	}
	return document{"application/octet-stream", data, func() { b.limits.bodies.giveBack(from, len(data)) }}, nil
}

func (b *Board) prune(ctx context.Context) {
	if err := b.store.Prune(ctx, b.settings.recordingBytes(), store.DayOf(b.host.Now())); err != nil {
		b.host.Log.Error("pruning recordings failed", "error", err) // the score is safe, and the next one tries again
	}
}
