package doctool

import (
	"context"
	"io"
	"slices"

	"errand/internal/document"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/tool"
)

// maxPicture is the size of the largest picture that a model is shown.
const maxPicture = 20 << 20

// IsPicture reports whether a MIME type is that of a picture that models take.
func IsPicture(mimeType string) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, mimeType)
}

// ReadPicture returns a document for a model to look at.
func ReadPicture(ctx context.Context, docs *document.Store, actor principal.Actor, ref string) (picture tool.Media, _ error) {
	info, content, err := docs.Open(ctx, actor, ref)
	if err != nil {
		return picture, err
	}
	defer func() { _ = content.Close() }() // It was only read.
	if info.Size == 0 || info.Size > maxPicture {
		return picture, fault.Invalid("a model cannot be shown %q: a picture must hold something, and at most %d MiB", info.Name, maxPicture>>20)
	}
	picture = tool.Media{Name: info.Name, Type: info.Type, Data: make([]byte, info.Size)}
	_, err = io.ReadFull(content, picture.Data)
	return picture, err
}
