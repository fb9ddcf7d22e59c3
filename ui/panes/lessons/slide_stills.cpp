#include "ui/panes/lessons/slide_stills.h"

#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"

#include <QWidget>

#include <algorithm>

namespace lastmove {
namespace {

// More than a tall window has thumbnails.
constexpr std::size_t mostStillsKept = 40;

Slide withoutWords(Slide slide) {
    slide.title.clear();
    slide.caption.clear();
    slide.isMarkdown = false;
    // Whether there is an answer decides how the slide ends.
    slide.answer = slide.answer.isEmpty() ? "" : "…";
    return slide;
}

} // namespace

SlideStills::SlideStills(const Catalogue& catalogue, QWidget* view)
    : QObject(view), catalogue_(catalogue), jobs_(new JobRunner(view)) {
    connect(
        jobs_, &JobRunner::stateChanged, this,
        [this] {
            if (underWay_ && jobs_->state() == JobRunner::State::Failed) {
                finish({}, jobs_->failure());
            } else if (underWay_ && jobs_->state() == JobRunner::State::Cancelled) {
                finish({}, Tr::tr("The preview of this slide was cancelled."));
            }
        },
        Qt::QueuedConnection);
}

std::optional<Still> SlideStills::stillOf(const Slide& slide, Moment moment) {
    const Slide key = withoutWords(slide);
    const auto found = std::ranges::find(entries_, key, &Entry::slide);
    if (found == entries_.end()) {
        entries_.push_front({key});
        entries_.resize(std::min(entries_.size(), mostStillsKept));
    } else {
        std::rotate(entries_.begin(), found, found + 1);
    }
    const Entry& entry = entries_.front();
    if (entry.stills.empty()) {
        if (entry.failure.isEmpty() && !underWay_) {
            workOnNext();
        }
        return std::nullopt;
    }
    Still still = entry.stills.at(static_cast<std::size_t>(moment));
    still.exhibit.slide = slide;
    return still;
}

void SlideStills::hurry(const Slide& slide) {
    if (!stillOf(slide, Moment::Opening) && failureOf(slide).isEmpty() &&
        underWay_ != withoutWords(slide)) {
        workOnNext();
    }
}

QString SlideStills::failureOf(const Slide& slide) const {
    const auto found = std::ranges::find(entries_, withoutWords(slide), &Entry::slide);
    return found == entries_.end() ? QString() : found->failure;
}

void SlideStills::forget() {
    jobs_->drop();
    underWay_.reset();
    entries_.clear();
    emit changed();
}

void SlideStills::workOnNext() {
    const auto next = std::ranges::find_if(
        entries_, [](const Entry& each) { return each.stills.empty() && each.failure.isEmpty(); });
    if (next == entries_.end()) {
        underWay_.reset();
        jobs_->drop();
        return;
    }
    underWay_ = next->slide;
    jobs_->start(
        [slide = next->slide, catalogue = &catalogue_](const Control& control) {
            const Exhibit exhibit = exhibitOf(slide, *catalogue, control);
            return std::vector{lastmove::stillOf(exhibit, firstBeat(exhibit), control),
                               lastmove::stillOf(exhibit, lastBeat(exhibit), control)};
        },
        [this](std::vector<Still> stills) { finish(std::move(stills), {}); });
}

void SlideStills::finish(std::vector<Still> stills, const QString& failure) {
    if (const auto found = std::ranges::find(entries_, underWay_, &Entry::slide);
        found != entries_.end()) {
        found->stills = std::move(stills);
        found->failure = failure;
    }
    workOnNext();
    emit changed();
}

} // namespace lastmove
