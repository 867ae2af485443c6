package api

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// uploadSilence drops a client that has stopped sending.
const uploadSilence = time.Minute

// Uploading is the input of a route that reads its body as that arrives. It is exported so that it can be embedded.
type Uploading struct{ upload *upload }

// Resolve takes the body, which the router would otherwise read into memory.
func (in *Uploading) Resolve(ctx huma.Context) []error {
	r, w := humago.Unwrap(ctx)
	in.upload = &upload{r, http.NewResponseController(w)}
	return nil
}

type upload struct {
	*http.Request
	control *http.ResponseController
}

func (u *upload) Read(p []byte) (int, error) {
	// A connection that takes no deadline is read without one.
	_ = u.control.SetReadDeadline(time.Now().Add(uploadSilence))
	n, err := u.Body.Read(p)
	if errors.Is(err, io.EOF) {
		_ = u.control.SetReadDeadline(time.Time{})
	} else if err != nil {
		return n, huma.Error400BadRequest("The upload broke off, and nothing was stored. Send it again.")
	}
	return n, err
}
