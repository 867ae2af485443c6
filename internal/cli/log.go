package cli

import (
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"errand/internal/app"
)

func newLogger(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(w, logSettings(level)))
}

// logSettings leave only the origin of a URL in an error. The path of a hook, such as
// that of a notification which could not be delivered, is all it takes to post there.
func logSettings(level slog.Level) *slog.HandlerOptions {
	address := regexp.MustCompile(`(?i)(https?://)(?:[^\s/"]*@)?([^\s/?#"]+)(?:[/?#][^\s"]*[^\s":,;])?`)
	return &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == "error" {
			return slog.String(a.Key, address.ReplaceAllString(a.Value.String(), "$1$2"))
		}
		return a
	}}
}

// logOptions say how a server logs.
type logOptions struct{ format, level string }

func (o *logOptions) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&o.format, "log-format", "text", "the log's `format`: text or json")
	flags.StringVar(&o.level, "log-level", "info", "the least `level` that is logged: debug, info, warn or error")
}

func (o logOptions) json() bool { return strings.EqualFold(o.format, "json") }

// open returns a logger even with an error, to report that by.
func (o logOptions) open(w io.Writer) (log *slog.Logger, err error) {
	var level slog.Level
	if level.UnmarshalText([]byte(strings.Replace(strings.ToLower(o.level), "warning", "warn", 1))) != nil {
		err = fmt.Errorf("--log-level %q is not debug, info, warn or error", o.level)
	}
	if o.json() {
		log = slog.New(slog.NewJSONHandler(w, logSettings(level)))
		slog.SetDefault(log) // Libraries write to the standard logger.
		return log, err
	}
	if !strings.EqualFold(o.format, "text") {
		err = fmt.Errorf("--log-format %q is not text or json", o.format)
	}
	return newLogger(w, level), err
}

// logging calls do with a logger. In JSON, its failure is a line like any other.
func (o logOptions) logging(w io.Writer, do func(*slog.Logger) error) error {
	log, err := o.open(w)
	if err == nil {
		err = do(log)
	}
	if err == nil || !o.json() {
		return err
	}
	log.Error("Errand has stopped", "error", err)
	return errReported
}

// logReady greets a log collector, which must not be given the link that makes an administrator.
func logReady(a *app.App, noAccount bool) {
	a.Log.Info("Errand is ready", "url", a.PublicURL(), "version", version())
	if noAccount {
		a.Log.Info("nobody can sign in yet; `errand users link admin` prints a link that makes the first administrator's account")
	}
}
