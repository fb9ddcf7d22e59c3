#include "ui/model/text/errors.h"

#include "ui/model/text/input_error.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/rules_errors.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString explanationOf(const std::exception_ptr& failure) {
    QString cause;
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory for this input.");
    } catch (const WordedError& error) {
        return error.message();
    } catch (const RulesError& error) {
        return describeWithPlace(error);
    } catch (const TooLargeToShow& refusal) {
        return describe(refusal);
    } catch (const InputError& error) {
        return describe(error);
    } catch (const std::exception& error) {
        cause = QString::fromUtf8(error.what());
    } catch (...) {
        cause = QStringLiteral("?");
    }
    return Tr::tr("This could not be finished, because of a fault in Last Move. Please report it, "
                  "with this cause: %1")
        .arg(cause);
}

} // namespace lastmove
