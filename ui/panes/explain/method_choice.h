#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/scene/pages.h"

#include <tuple>

class QMenu;

namespace lastmove {

class Chip;

/// The pages of the Explain tab. The first two are also the one choice of method.
class MethodChoice : public Pane {
public:
    explicit MethodChoice(SceneStore& store);

protected:
    void showScene() override;
    void retranslate() override;

private:
    const Walkthrough& chosen() const;
    std::vector<const Walkthrough*> family(bool searches) const;
    void chooseFamily(bool searches);
    void chooseMethod(const Walkthrough& walkthrough);
    void labelFamily(bool searches);

    std::optional<std::tuple<QString, Page, std::string>> shown_;
    Chip* table_;
    Chip* recursion_;
    Chip* proof_;
    Chip* cost_;
    QMenu* menu_;
};

} // namespace lastmove
