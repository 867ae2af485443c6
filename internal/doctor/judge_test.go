package doctor

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestDiskIsJudgedByWhatIsFreeAndWhatAnUpgradeCopies(t *testing.T) {
	assert.Equal(t, Failed, judgeDisk(50<<20, 0).Status)
	assert.Equal(t, Warning, judgeDisk(500<<20, 0).Status)
	assert.Contains(t, judgeDisk(2<<30, 3<<30).Detail, "an upgrade first copies")
	assert.Equal(t, OK, judgeDisk(4<<30, 3<<30).Status)
}

func TestASlowAnswerIsNotTakenForAWrongClock(t *testing.T) {
	asked := time.Now()
	answered := asked.Add(9 * time.Second)

	assert.Equal(t, OK, judgeClock(asked, asked.Add(8*time.Second), answered).Status)
	assert.Contains(t, judgeClock(asked, asked.Add(-time.Minute), answered).Detail, "1m0s ahead")
	assert.Contains(t, judgeClock(asked, answered.Add(time.Minute), answered).Detail, "1m0s behind")
}
