package cron

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A rule that is accepted has words, comes due, and passes over none of its own times.
func FuzzRule(f *testing.F) {
	for i, seed := range []string{"0 9 * * 1-5", "*/15 2 L * *", "30 2 29 FEB MON#5", "5,10-20/3 22-2 15W jan-mar ?", "0 0 * * FRI#L"} {
		f.Add(seed, uint32(1_790_000_000+i*5_000_000), uint8(i))
	}
	var zones []*time.Location
	for _, name := range []string{"UTC", "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "Pacific/Apia"} {
		zone, err := time.LoadLocation(name)
		require.NoError(f, err)
		zones = append(zones, zone)
	}
	f.Fuzz(func(t *testing.T, text string, seconds uint32, zone uint8) {
		rule, err := Parse(text, zones[int(zone)%len(zones)])
		if err != nil {
			return
		}
		require.NotEmpty(t, rule.Words())
		after := time.Unix(int64(seconds), 0)
		for _, due := range rule.Upcoming(after, 3) {
			require.True(t, due.After(after), "%v is not after %v", due, after)
			require.Equal(t, due, rule.Next(after.Add(due.Sub(after)/2)))
			after = due
		}
	})
}
